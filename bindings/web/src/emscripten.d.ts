/** Emscripten's loader, as bindings/bridge/web.cmake has it written. Pointers are numbers. */
export default function createModule(settings: {
  locateFile(name: string): string;
  instantiateWasm(imports: WebAssembly.Imports, receive: (instance: WebAssembly.Instance) => void): object;
}): Promise<{
  HEAPU8: Uint8Array;
  addFunction(callback: (...values: number[]) => number, signature: string): number;
  _malloc(size: number): number;
  _free(pointer: number): void;
  _wordcover_bridge_call(...pointersAndSizes: number[]): number;
  _wordcover_bridge_free(reply: number): void;
}>;
