// The leg models that this browser keeps, under their hashes.

export interface KeptModel {
  name: string;
  stored: Uint8Array;
}

const storeName = 'models';
const patienceMs = 3000;

function resultOf<Value>(request: IDBRequest<Value>): Promise<Value> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** Settles once the change is on disk. */
async function transact<Value>(
  mode: IDBTransactionMode,
  ask: (store: IDBObjectStore) => IDBRequest<Value>,
): Promise<Value> {
  const opening = indexedDB.open('hatchery-leg-models');
  opening.onupgradeneeded = () => opening.result.createObjectStore(storeName);
  const database = await resultOf(opening);
  const transaction = database.transaction(storeName, mode);
  const request = ask(transaction.objectStore(storeName));
  database.close();
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = () => reject(transaction.error);
  });
}

/** None where storage is blocked or does not answer, since the page waits for this. */
export function readShelf(): Promise<KeptModel[]> {
  return Promise.race([
    transact('readonly', (store) => store.getAll()).catch(() => []),
    new Promise<KeptModel[]>((resolve) => setTimeout(resolve, patienceMs, [])),
  ]);
}

export const shelve = (hash: string, model: KeptModel) =>
  transact('readwrite', (store) => store.put(model, hash));

export const unshelve = (hash: string) => transact('readwrite', (store) => store.delete(hash));
