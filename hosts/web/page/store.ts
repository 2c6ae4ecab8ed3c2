// The app's saves, in IndexedDB: one object store of bytes by key.

import type { Reply } from "./events";
import type { Entry, StoreRequest } from "./output";
import type { Bytes } from "./wire";

const databaseName = "tsumeru";
const databaseVersion = 1;
const tableName = "entries";
/** Some browsers that block storage never answer at all. */
const longestOpenMs = 4000;

export interface Store {
  carryOut(request: StoreRequest): Promise<Reply>;
}

/** A value that isn't bytes reads as empty, which the app sets aside as damaged. */
function entryOf(key: string, value: unknown): Entry {
  return { key, bytes: value instanceof Uint8Array ? (value as Bytes) : new Uint8Array() };
}

function damagedKey(key: string): string {
  return `damaged/${key}-${Date.now().toString(36)}${Math.random().toString(36).slice(2, 6)}`;
}

interface Connection {
  database: IDBDatabase;
  /** Made just now, and so empty. */
  isNew: boolean;
}

function connect(): Promise<Connection> {
  return new Promise((resolve, reject) => {
    let isNew = false;
    const request = indexedDB.open(databaseName, databaseVersion);
    request.onupgradeneeded = () => {
      request.result.createObjectStore(tableName);
      isNew = true;
    };
    request.onsuccess = () => {
      request.result.onversionchange = () => request.result.close();
      resolve({ database: request.result, isNew });
    };
    request.onerror = () => reject(request.error ?? new Error("IndexedDB"));
    setTimeout(() => reject(new Error("IndexedDB: TimeoutError")), longestOpenMs);
  });
}

/** Starts the work, and gives a function that has the entries once the transaction is complete. */
function begin(table: IDBObjectStore, request: StoreRequest): () => Entry[] {
  switch (request.kind) {
    case "load": {
      const found = table.get(request.key);
      return () => (found.result === undefined ? [] : [entryOf(request.key, found.result)]);
    }
    case "loadAll": {
      const range = IDBKeyRange.bound(request.prefix, request.prefix + "\uffff");
      const keys = table.getAllKeys(range);
      const values = request.keysOnly ? undefined : table.getAll(range);
      return () => {
        const found: unknown[] = values?.result ?? [];
        return keys.result.map((key, i) => entryOf(key as string, found[i]));
      };
    }
    case "save":
      for (const { key, bytes } of request.entries) table.put(bytes, key);
      // A page that is closing doesn't live to see the transaction commit by itself.
      table.transaction.commit();
      break;
    case "remove":
      table.delete(request.key);
      table.transaction.commit();
      break;
    case "setAside": {
      const found = table.get(request.key);
      found.onsuccess = () => {
        if (found.result !== undefined) table.add(found.result, damagedKey(request.key));
        table.delete(request.key);
      };
    }
  }
  return () => [];
}

class DatabaseStore implements Store {
  private database: IDBDatabase;
  private isKnownEmpty: boolean;

  constructor({ database, isNew }: Connection) {
    this.database = database;
    this.isKnownEmpty = isNew;
  }

  async carryOut(request: StoreRequest): Promise<Reply> {
    if (this.isKnownEmpty && request.kind === "loadAll") {
      // A first visit needn't wait for the reads that it starts with. Later ones may find what
      // another tab has saved.
      queueMicrotask(() => (this.isKnownEmpty = false));
      return {};
    }
    this.isKnownEmpty = false;
    try {
      return await this.transact(request);
    } catch (error) {
      // Safari drops the connection of a tab that has been in the background.
      if (!(error instanceof DOMException && error.name === "InvalidStateError")) throw error;
      this.database = (await connect()).database;
      return this.transact(request);
    }
  }

  /** Transactions run in the order in which they are made, across tabs too. */
  private transact(request: StoreRequest): Promise<Reply> {
    return new Promise((resolve, reject) => {
      const mode = request.kind === "load" || request.kind === "loadAll" ? "readonly" : "readwrite";
      const transaction = this.database.transaction(tableName, mode, { durability: "strict" });
      const entries = begin(transaction.objectStore(tableName), request);
      transaction.oncomplete = () => resolve({ entries: entries() });
      transaction.onabort = () => reject(transaction.error ?? new Error("IndexedDB: AbortError"));
    });
  }
}

/** Where storage is blocked: keeps things for this visit, and fails each save with the cause. */
class VisitStore implements Store {
  private readonly values = new Map<string, Bytes>();

  constructor(private readonly cause: unknown) {}

  carryOut(request: StoreRequest): Promise<Reply> {
    return new Promise((resolve) => resolve(this.answer(request)));
  }

  private answer(request: StoreRequest): Reply {
    switch (request.kind) {
      case "load":
        return this.find((key) => key === request.key);
      case "loadAll":
        return this.find((key) => key.startsWith(request.prefix));
      case "save":
        for (const { key, bytes } of request.entries) this.values.set(key, bytes);
        throw this.cause;
      case "remove":
      case "setAside":
        this.values.delete(request.key);
        return {};
    }
  }

  private find(isWanted: (key: string) => boolean): Reply {
    const keys = [...this.values.keys()].filter(isWanted).sort();
    return { entries: keys.map((key) => entryOf(key, this.values.get(key))) };
  }
}

export async function openStore(): Promise<Store> {
  try {
    return new DatabaseStore(await connect());
  } catch (error) {
    return new VisitStore(error);
  }
}
