// The element as one classic script with its engine inside, for a page that has no server.
// It lies here, since the bundle looks for the styles beside itself.

import { PuzzleElement } from "../element.js";
import { Engine } from "../engine.js";
// @ts-expect-error The bundler makes this a `data:` address.
import inline from "../everything.wasm";

PuzzleElement.connect = () => Engine.start({ module: new URL(inline), pictures: true });
Object.assign(globalThis, { PuzzleElement });
