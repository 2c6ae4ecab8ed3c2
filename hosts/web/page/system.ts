// What a bare WebAssembly module imports.

/** The C library asks for a system, which our code never uses unless it is about to abort. */
export function absentSystem(module: WebAssembly.Module): WebAssembly.Imports {
  const imports: Record<string, WebAssembly.ModuleImports> = {};
  for (const { module: library, name } of WebAssembly.Module.imports(module)) {
    (imports[library] ??= {})[name] = () => {
      if (/^(emscripten_notify_memory_growth|environ_.*)$/.test(name)) return 0;
      throw new Error(`The module called ${name}.`);
    };
  }
  return imports;
}
