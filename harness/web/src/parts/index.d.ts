// The build writes the module that this declares, beside the files that it names.

export const CORE: URL;
/** The address at which the engine's constants end. */
export const FIRST_WRITABLE: number;
/** By part: the files that make it up. */
export const PARTS: URL[][];
