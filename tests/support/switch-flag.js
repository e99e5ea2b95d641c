// Switches V8 between two settings, back and forth, while its compiler threads work: node switch-flag.js FLAG OTHER
import { setFlagsFromString } from 'node:v8';

const settings = process.argv.slice(2);
const mixing = Array.from({ length: 14 }, (_, i) => `x = (x * ${i + 3} + y) ^ (x >> ${1 + (i % 7)});`).join('');
const callees = ['a', 'b', 'c', 'd'].map((name) => `function ${name}(x, y) { ${mixing} return x; }`).join('');
const loop = 'let s = 0; for (let i = 0; i < 20; i++) s = (a(s, i) + b(s, i) + c(s, i) + d(s, i)) | 0; return s;';

for (let round = 0; round < 150; round++) {
  const fresh = new Function(`/* ${round} */ ${callees} return () => { ${loop} };`)();
  for (let call = 0; call < 400; call++) {
    fresh();
    setFlagsFromString(settings[call % 2]);
  }
}
