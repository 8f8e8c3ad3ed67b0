// Times one JavaScript contender in a process of its own, so that no other has shaped its compiler or its heap.
import { timeTask } from './timeTask';
import { loadWorkloads } from './workload';

const { suite, index, peerIndex, where } = JSON.parse(process.argv[2]);
const workloads = await loadWorkloads(suite);
if (where === 'no-wasm') Reflect.deleteProperty(globalThis, 'WebAssembly');
console.log(JSON.stringify(await timeTask(workloads[index], peerIndex, () => 1024 * process.resourceUsage().maxRSS)));
