export { all, names } from './all.ts';
export { jail } from './jail/jail.ts';
export { PACK_OPTIONS, type PackOptions, UsageError } from './options.ts';
export { fsDu, fsExists, fsHash, fsLines, fsReadlink, fsRealpath, fsStat } from './pack/inspecting.ts';
export { fsChmod, fsCopy, fsDelete, fsMkdir, fsMove, fsRmdir, fsTouch } from './pack/organising.ts';
export { fsCount, fsHead, fsList, fsRead, fsSlice, fsTail } from './pack/reading.ts';
export { fsFind, fsFirstMatch, fsGlob, fsGrep, fsGrepCount } from './pack/searching.ts';
export { envGet, shExec, sysInfo, timeNow } from './pack/system.ts';
export { fsAppend, fsReplace, fsWrite } from './pack/writing.ts';
