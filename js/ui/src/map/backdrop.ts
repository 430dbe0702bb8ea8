import { createContext } from "preact";

/** An image for every map inside, which is stretched over the map's `bounds`. */
export const MapPicture = createContext<Blob | undefined>(undefined);
