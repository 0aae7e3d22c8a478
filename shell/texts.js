// Pasted traces and files of puzzles, which are too long for localStorage. IndexedDB holds them, and
// they are copied here, since the app reads without waiting.

const TABLE = "texts";

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
const answerTo = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** @returns {Promise<IDBDatabase>} */
async function openDatabase() {
  const request = indexedDB.open("stepback", 1);
  request.onupgradeneeded = () => request.result.createObjectStore(TABLE);
  return answerTo(request);
}

export class Texts {
  /** @type {Map<string, Uint8Array>} */
  held = new Map();
  /** @type {(error: unknown) => void} */
  onFailure = () => {};
  #database = openDatabase();

  /** Takes in those that it lacks. Where storage is blocked, there are none. */
  async refresh() {
    try {
      const table = (await this.#database).transaction(TABLE).objectStore(TABLE);
      for (const key of (await answerTo(table.getAllKeys())).map(String)) {
        const bytes = this.held.get(key) ?? (await answerTo(table.get(key)));
        if (bytes instanceof Uint8Array) this.held.set(key, bytes);
      }
    } catch {
      // A write will meet the same fault, and that is when it matters.
    }
  }

  /**
   * @param {string} key
   * @param {Uint8Array | null} bytes null to erase it
   */
  async set(key, bytes) {
    if (bytes) this.held.set(key, bytes);
    else this.held.delete(key);
    try {
      const change = (await this.#database).transaction(TABLE, "readwrite");
      change.onabort = () => this.onFailure(change.error);
      if (bytes) change.objectStore(TABLE).put(bytes, key);
      else change.objectStore(TABLE).delete(key);
      change.commit();
    } catch (error) {
      if (bytes) this.onFailure(error);
    }
  }
}
