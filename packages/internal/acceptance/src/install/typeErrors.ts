import { join } from 'node:path';
import ts from 'typescript';

const RESOLUTIONS = {
  node16: { module: ts.ModuleKind.Node16, moduleResolution: ts.ModuleResolutionKind.Node16 },
  bundler: { module: ts.ModuleKind.ESNext, moduleResolution: ts.ModuleResolutionKind.Bundler },
};

/** What a strict compiler says of some files of a project, and of the declarations that they import. */
export function typeErrors(
  project: string,
  files: string[],
  resolution: keyof typeof RESOLUTIONS,
  extra: ts.CompilerOptions = {},
): string {
  const options = {
    strict: true,
    target: ts.ScriptTarget.ES2022,
    types: [],
    skipDefaultLibCheck: true,
    ...RESOLUTIONS[resolution],
    ...extra,
  };
  const host = ts.createCompilerHost(options);
  const program = ts.createProgram(
    files.map((file) => join(project, file)),
    options,
    host,
  );
  return ts.formatDiagnostics(ts.getPreEmitDiagnostics(program), host);
}
