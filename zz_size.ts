import { linkWasm, tune } from "./scripts/build/wasm.js";
import { Cursor, countImports } from "./scripts/build/binary.js";
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
const f="/tmp/fray/lead/n.wasm";
if(!process.argv[2]){linkWasm("./wasm", f, "-w"); tune(f);}
const m=readFileSync(f); const gz=(b:Buffer)=>gzipSync(b,{level:9}).length;
let bodies:Buffer[]=[], names:string[]=[], data:Buffer=Buffer.alloc(0);
for(const c=new Cursor(m,8);c.at<m.length;){const id=c.byte();const b=c.block();console.log(id,b.length,gz(b));
 if(id==11)data=b;
 if(id==10){const d=new Cursor(b);for(let n=d.number();n>0;n--)bodies.push(d.block());}
 if(id==0){const d=new Cursor(b);if(d.block().toString()=="name"){d.byte();const e=new Cursor(d.block());for(let n=e.number();n>0;n--){const i=e.number();names[i-countImports(m)]=e.block().toString();}}}}
const by=new Map<string,Buffer[]>();
bodies.forEach((b,i)=>{const k=(names[i]??"?").replace("github.com_fray_engine_fray_engine_internal_","").replace("github.com_","").split(".")[0];by.set(k,[...(by.get(k)??[]),b]);});
console.log([...by].map(([k,v])=>[k,v.length,gz(Buffer.concat(v))] as const).sort((a,b)=>b[2]-a[2]).slice(0,48).map(x=>x.join(" ")).join("\n"));
console.log(bodies.map((b,i)=>[names[i].slice(-60),gz(b)] as const).sort((a,b)=>b[1]-a[1]).slice(0,40).map(x=>x.join(" ")).join("\n"));
const h=data.indexOf(Buffer.of(0xf1,0xff,0xff,0xff,0,0,1,8));const r=(o:number)=>h+data.readUInt32LE(h+o);
console.log("before",h,gz(data.subarray(0,h)));for(const [n,o] of [["names",32],["cu",40],["files",48],["pctab",56]] as const)console.log(n,r(o+8)-r(o),gz(data.subarray(r(o),r(o+8))));console.log("rest",data.length-r(64),gz(data.subarray(r(64))));
for(let o=0;o<data.length;o+=100000)console.log(o,gz(data.subarray(o,o+100000)),JSON.stringify(data.subarray(o+50000,o+50040).toString("latin1").replace(/[^ -~]/g,".")));
