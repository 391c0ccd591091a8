// Keeps a value under a key in the browser, past a reload or a closed window.

const STORE = "games";

/** @type {Promise<IDBDatabase> | undefined} */
let opening;

/** Saves can outgrow `localStorage`, whose few megabytes the whole site shares. */
function database() {
  opening ??= new Promise((resolve, reject) => {
    const request = indexedDB.open("puzzlewright", 1);
    request.onupgradeneeded = () => request.result.createObjectStore(STORE);
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
  return opening;
}

/**
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => IDBRequest} work
 * @returns {Promise<unknown>}
 */
async function transact(mode, work) {
  const transaction = (await database()).transaction(STORE, mode);
  const request = work(transaction.objectStore(STORE));
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = () => reject(transaction.error);
  });
}

/** @param {string} key */
export function take(key) {
  return transact("readonly", (store) => store.get(key));
}

/**
 * @param {string} key
 * @param {unknown} value
 */
export function put(key, value) {
  return transact("readwrite", (store) => store.put(value, key));
}
