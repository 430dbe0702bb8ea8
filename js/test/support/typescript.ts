import ts from "typescript";

const parsed = new Map<string, ts.SourceFile | undefined>();

/** A strict program of one file. The declarations that programs share are parsed once, which is most of a small one's time. */
export function programOf(file: string, stricter: ts.CompilerOptions = {}): ts.Program {
  const options = {
    strict: true,
    types: [],
    skipDefaultLibCheck: true,
    target: ts.ScriptTarget.ES2022,
    module: ts.ModuleKind.NodeNext,
    moduleResolution: ts.ModuleResolutionKind.NodeNext,
    ...stricter,
  };
  const host = ts.createCompilerHost(options);
  const { getSourceFile } = host;
  host.jsDocParsingMode = ts.JSDocParsingMode.ParseForTypeErrors;
  host.getSourceFile = (name, ...rest) => {
    if (!parsed.has(name)) parsed.set(name, getSourceFile(name, ...rest));
    return parsed.get(name);
  };
  return ts.createProgram([file], options, host);
}

export const complaints = (program: ts.Program) =>
  ts.formatDiagnostics(ts.getPreEmitDiagnostics(program), ts.createCompilerHost({}));
