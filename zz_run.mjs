import { load } from "./js/dist/index.js"; import {readFileSync} from "node:fs"; import {Session} from "node:inspector/promises";
const P=(s,...p)=>p.map(preset=>({preset,side:s}));
const S={guildsmen:{rules:"guildsmen",combatants:[...P("party","mara","brann","wren","osk"),{preset:"bandit",side:"foes",count:3},{preset:"mercenary",side:"foes",count:2}]},
tharsis:{rules:"tharsis",combatants:[...P("party","corvin","maud"),{preset:"ilse",side:"party",count:2},{preset:"ogre",side:"foes"},{preset:"brigand",side:"foes",count:4}]}};
const files=process.argv.slice(2).filter(a=>a.endsWith(".wasm")), prof=process.argv.includes("-p");
const frays=[];for(const f of files)frays.push(await load({wasm:readFileSync(f)}));
for(const r in S){const run=(fr,n)=>fr.simulate(S[r],{trials:n,seed:"b",workers:0,tactics:[{style:"plain"}]});
 if(prof){const s=new Session();s.connect();await run(frays[0],2000);await s.post("Profiler.enable");await s.post("Profiler.setSamplingInterval",{interval:200});await s.post("Profiler.start");await run(frays[0],40000);const {profile}=await s.post("Profiler.stop");
 const self={},tot={};let all=0;const by=new Map(profile.nodes.map(n=>[n.id,n]));const nm=n=>n.callFrame.functionName.replace(/.*internal_(core_|games_|forecast_)?/,"");
 const w=(n,st)=>{const k=nm(n);self[k]=(self[k]??0)+n.hitCount;all+=n.hitCount;const s2=new Set([...st,k]);for(const x of s2)tot[x]=(tot[x]??0)+n.hitCount;for(const c of n.children??[])w(by.get(c),s2)};w(profile.nodes[0],[]);
 console.log(r);console.log(Object.entries(tot).sort((a,b)=>b[1]-a[1]).filter(([k])=>self[k]).slice(0,70).map(([k,v])=>`${(100*v/all).toFixed(1)} ${(100*self[k]/all).toFixed(1)} ${k}`).join("\n"));}
 else{const best=frays.map(()=>1e9);const res=[];for(let i=0;i<12;i++)for(const [j,fr] of frays.entries()){const t=process.cpuUsage();res[j]=await run(fr,1500);const u=process.cpuUsage(t);best[j]=Math.min(best[j],(u.user+u.system)/1500);}
 console.log(r,best.map(x=>x.toFixed(1)),res.map(x=>JSON.stringify(x.rounds).slice(0,60)));}
}
