import type { Point } from "fray-engine";
import { useRef, useState } from "preact/hooks";
import { type Camera, carried, type Disc, framed, frameOf, RIM, showing } from "./frame.js";

/** What a view keeps in sight. */
export interface Subjects {
  /** All of these, until the user zooms or pans. */
  all: Disc[];
  /** The edges of the map, if it has any. */
  whole?: number[];
  /** This one even then, when it changes. */
  lead?: Point;
  /** A point that has been picked, which the keys can lead off the edge. */
  picked?: Point;
}

interface Kept {
  camera: Camera;
  box: Point;
  /** Whether the user has zoomed or panned. */
  own: boolean;
  subjects: Subjects;
}

/** A box that has become so many times higher has room for a closer view. */
const GROWN = 1.25;

const dot = (at: Point | undefined): Disc[] => (at ? [{ at, radius: 0 }] : []);

function follow(kept: Kept | undefined, subjects: Subjects, box: Point): Kept {
  const [width, height] = box;
  const changed = (key: keyof Subjects) => JSON.stringify(subjects[key]) !== JSON.stringify(kept?.subjects[key]);
  const grown = subjects.whole && kept && height > kept.box[1] * GROWN;
  if (!kept || changed("whole") || (!kept.own && (kept.box[0] !== width || grown)))
    return { camera: framed(subjects.all, subjects.whole, box), box, own: false, subjects };
  let camera = { ...kept.camera, scale: (kept.camera.scale * width) / kept.box[0] };
  if (changed(kept.own ? "lead" : "all") || height < kept.box[1])
    camera = showing(camera, kept.own ? dot(subjects.lead) : subjects.all, box, subjects.whole && RIM);
  if (changed("picked")) camera = showing(camera, dot(subjects.picked), box, [0, 0]);
  return { camera, box, own: kept.own, subjects };
}

/** A view that holds still until the user moves it, or a subject would be out of sight. */
export function useCamera(subjects: Subjects, box: Point) {
  const kept = useRef<Kept | undefined>(undefined);
  const [, redraw] = useState({});
  // A map that is hidden has no size, and comes back as it was.
  if (box[0] && box[1]) kept.current = follow(kept.current, subjects, box);
  const set = (next: Kept | undefined) => {
    kept.current = next;
    redraw({});
  };
  return {
    frame: frameOf(kept.current?.camera ?? framed(subjects.all, subjects.whole, box), box),
    carry(from: Point, to: Point, zoom?: number) {
      if (kept.current) set({ ...kept.current, own: true, camera: carried(kept.current.camera, from, to, zoom) });
    },
    fit: () => set(undefined),
  };
}
