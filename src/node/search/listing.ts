/** Chooses how the results of a search are printed. */
import { distinctionIn } from '../../lib/engine/goal';
import type { Search } from '../../lib/engine/search';
import { Listing, type Lister } from '../../lib/formats/search/listing';
import { distinctionOf } from '../flags';
import type { ObjectOptions } from '../options';

/** What names objects is loaded only if there are any. */
export async function listerFor(search: Search, options: ObjectOptions, most?: number): Promise<Lister> {
  const by = options.distinct ?? distinctionIn(search.goal) ?? distinctionOf(options);
  if (!by) return new Listing(search, most);
  const { ObjectListing } = await import('../../lib/formats/search/object-listing');
  const { sieveOf } = await import('../objects');
  return new ObjectListing(search, await sieveOf(by, options), most);
}
