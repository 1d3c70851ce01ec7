use super::*;

fn set_lanes(i: &Inputs) -> impl Iterator<Item = usize> {
    (0..i.lanes).filter(|&n| i.is_set(n))
}

fn dropped(i: &Inputs) -> usize {
    i.index % i.lanes
}

fn kept(i: &Inputs) -> impl Iterator<Item = i128> {
    set_lanes(i).filter(|&n| n != dropped(i)).map(|n| i.a[n])
}

fn kept_then(i: &Inputs, rest: i128) -> Vec<i128> {
    kept(i).chain(std::iter::repeat(rest)).take(i.lanes).collect()
}

/// The count, and then a buffer as long as a pack.
#[inline(always)]
fn store_compressed<S: Simd, T: Number>(a: Pack<S, T>, keep: Mask<S, T>) -> Vec<T> {
    let mut dst = vec![T::default(); 1 + Pack::<S, T>::LANES];
    dst[0] = T::decode(a.store_compressed(keep, &mut dst[1..]) as i128);
    dst
}

// These depend only on the size of a lane, so one type of each size stands for the others.
operations! {
    bits_masks_and_moves<T:> for u8 i16 f32 i64; |simd, a, b, c, mask, i|
    simd.zero::<T>() => vec![0; i.lanes];
    simd.indices::<T::Bits>().cast::<T>() => lanes(i.lanes, |n| n as i128);
    a & b => each(i, |a, b| a & b);
    a | b => each(i, |a, b| a | b);
    a ^ b => each(i, |a, b| a ^ b);
    !a => each(i, |a, _| !a);
    mask => lanes(i.lanes, |n| i.is_set(n).into());
    !mask => lanes(i.lanes, |n| (!i.is_set(n)).into());
    mask & simd.mask_first(i.index) => lanes(i.lanes, |n| (i.is_set(n) & (n < i.index)).into());
    mask | simd.mask_first(i.index) => lanes(i.lanes, |n| (i.is_set(n) | (n < i.index)).into());
    mask ^ simd.mask_first(i.index) => lanes(i.lanes, |n| (i.is_set(n) ^ (n < i.index)).into());
    simd.mask_first::<T>(i.count as usize) => lanes(i.lanes, |n| (n < i.count as usize).into());
    mask.cast::<T::Bits>().to_pack().cast::<T>() => lanes(i.lanes, |n| -i128::from(i.is_set(n)));
    u8::from(mask.any()) => vec![(set_lanes(i).count() > 0).into()];
    u8::from(mask.all()) => vec![(set_lanes(i).count() == i.lanes).into()];
    mask.count() as u64 => vec![set_lanes(i).count() as i128];
    mask.first().map_or(-1, |n| n as i64) => vec![set_lanes(i).next().map_or(-1, |n| n as i128)];
    mask.last().map_or(-1, |n| n as i64) => vec![set_lanes(i).last().map_or(-1, |n| n as i128)];
    mask.keep(a) => lanes(i.lanes, |n| if i.is_set(n) { i.a[n] } else { 0 });
    a.reverse() => i.a.iter().rev().copied().collect();
    a.interleave_in_blocks(b) => lanes(2 * i.lanes, |n| {
        let (half, lane, block) = (n / i.lanes, n % i.lanes, 128 / i.ty.width as usize);
        [&i.a, &i.b][lane % 2][lane / block * block + half * block / 2 + lane % block / 2]
    });
    a.lane(i.index % a.as_slice().len()) => vec![i.a[i.index % i.lanes]];
    a.splat_lane(i.index % a.as_slice().len()) => vec![i.a[i.index % i.lanes]; i.lanes];
    a.interleave(b) => lanes(2 * i.lanes, |n| [&i.a, &i.b][n % 2][n / 2]);
    a.deinterleave(b) => { let both = i.joined(); lanes(2 * i.lanes, |n| both[n % i.lanes * 2 + n / i.lanes]) };
    a.slide_down(b, i.index) => i.joined()[i.index..][..i.lanes].to_vec();
    b.slide_up(a, i.index) => i.joined()[i.lanes - i.index..][..i.lanes].to_vec();
    a.permute(c.cast()) => lanes(i.lanes, |n| i.a[i.c[n] as usize % i.lanes]);
    a.permute2(b, c.cast()) => lanes(i.lanes, |n| i.joined()[i.c[n] as usize % (2 * i.lanes)]);
    a.slide_down(b, 1) => i.joined()[1..][..i.lanes].to_vec();
}

operations! {
    compress_some<T:> for u8 i16 f32 i64; |simd, a, b, c, mask, i|
    a.compress(mask & !simd.mask_from_bits(1 << dropped(i))) => kept_then(i, 0);
    &store_compressed(a, mask & !simd.mask_from_bits(1 << dropped(i)))[..]
        => [vec![kept(i).count() as i128], kept_then(i, ANY)].concat();
}

macro_rules! placed_lanes {
    ($name:ident for $($lane:ident)*) => {
        operations! {
            $name<T:> for $($lane)*; |simd, a, b, c, mask, i|
            a.with_lane(dropped(i), T::decode(i.b[0])) => lanes(i.lanes, |n| if n == dropped(i) { i.b[0] } else { i.a[n] });
            a.expand(mask & !simd.mask_from_bits(1 << dropped(i))) => {
                let mut rest = i.a.iter();
                (0..i.lanes).map(|n| if i.is_set(n) && n != dropped(i) { *rest.next().unwrap() } else { 0 }).collect()
            };
            a.compress(mask | !mask) => i.a.clone();
            a.expand(mask | !mask) => i.a.clone();
            &store_compressed(a, mask | !mask)[..] => [&[i.lanes as i128], &i.a[..]].concat();
        }
    };
}
placed_lanes!(wide_lanes_are_placed for f32 i64);
// For narrow lanes, Bochs gets a masked broadcast, `expand` and a full `compress` wrong.
placed_lanes!(narrow_lanes_are_placed_not_on_bochs for u8 i16);

fn lookup(i: &Inputs, len: usize) -> Vec<i128> {
    each(i, |a, _| i.table[..len].get(a as usize).map_or(0, |&byte| byte.into()))
}

fn shuffled(i: &Inputs, from_16_to_127: i128) -> Vec<i128> {
    lanes(i.lanes, |n| match i.b[n] as usize {
        index @ ..16 => i.a[n / 16 * 16 + index],
        16..128 => from_16_to_127,
        _ => 0,
    })
}

operations! {
    bytes<T:> for u8; |simd, a, b, c, mask, i|
    simd.splat_block::<u8, 16>(i.table.first_chunk().unwrap()) => lanes(i.lanes, |n| i.table[n % 16].into());
    a.cast().lookup::<16>(i.table.first_chunk().unwrap()) => lookup(i, 16);
    a.cast().lookup::<32>(i.table.first_chunk().unwrap()) => lookup(i, 32);
    a.cast().lookup::<64>(i.table.first_chunk().unwrap()) => lookup(i, 64);
    a.cast().lookup::<128>(i.table.first_chunk().unwrap()) => lookup(i, 128);
    a.cast().lookup(&i.table) => lookup(i, 256);
    a.cast().shuffle_blocks(b.cast()) => shuffled(i, 0);
    a.cast().shuffle_blocks_relaxed(b.cast()) => shuffled(i, ANY);
    a.cast().sum_abs_diff(b.cast::<u8>()) => each(i, |a, b| (a - b).abs()).chunks(8).map(|eight| eight.iter().sum()).collect();
}

/// The lanes of all three operands, and those of `a` backwards.
fn four_packs(i: &Inputs) -> Vec<i128> {
    i.joined().into_iter().chain(i.c.clone()).chain(i.a.iter().rev().copied()).collect()
}

fn channels(i: &Inputs, count: usize) -> Vec<i128> {
    let all = four_packs(i);
    lanes(count * i.lanes, |n| all[n % i.lanes * count + n / i.lanes])
}

fn interleaved(i: &Inputs, count: usize) -> Vec<i128> {
    let all = four_packs(i);
    lanes(count * i.lanes, |n| all[n % count * i.lanes + n / count])
}

/// From nothing to two blocks.
fn stride(i: &Inputs) -> usize {
    usize::from(i.table[0]) % (256 / i.ty.width as usize + 1)
}

/// Where a lane lies if the blocks are a stride apart.
fn in_blocks(i: &Inputs, lane: usize) -> usize {
    let block = 128 / i.ty.width as usize;
    lane / block * stride(i) + lane % block
}

/// What `store` makes of `old`.
#[inline(always)]
fn stored<T: Number>(old: &[i128], store: impl FnOnce(&mut [T])) -> Vec<T> {
    let mut elements = decode(old);
    store(&mut elements);
    elements
}

/// An index into the operands `a` and `b` for each lane, and past them outside the mask if `is_masked`.
fn places(i: &Inputs, is_masked: bool) -> Vec<i128> {
    lanes(
        i.lanes,
        |n| if is_masked && !i.is_set(n) { -1 } else { i.c[n] & (2 * i.lanes as i128 - 1) },
    )
}

fn scattered(i: &Inputs, is_masked: bool) -> Vec<i128> {
    let mut table = i.joined();
    for (place, &value) in places(i, is_masked).into_iter().zip(&i.c).filter(|it| it.0 >= 0) {
        table[place as usize] = value;
    }
    table
}

operations! {
    memory<T: Lane<Bits: Number>> for u8 i16 f32 i64; |simd, a, b, c, mask, i|
    simd.load_interleaved::<T, 2>(&decode(&four_packs(i))) => channels(i, 2);
    simd.load_interleaved::<T, 3>(&decode(&four_packs(i))) => channels(i, 3);
    simd.load_interleaved::<T, 4>(&decode(&four_packs(i))) => channels(i, 4);
    stored(&vec![0; 2 * i.lanes], #[inline(always)] |dst| simd.store_interleaved([a, b], dst)) => interleaved(i, 2);
    stored(&vec![0; 3 * i.lanes], #[inline(always)] |dst| simd.store_interleaved([a, b, c], dst)) => interleaved(i, 3);
    stored(&four_packs(i), #[inline(always)] |dst| simd.store_interleaved([a, b, c, a.reverse()], dst)) => interleaved(i, 4);
    simd.load_blocks::<T>(&decode(&four_packs(i)), stride(i)) => lanes(i.lanes, |n| four_packs(i)[in_blocks(i, n)]);
    stored(&four_packs(i), #[inline(always)] |dst| b.store_blocks(dst, stride(i))) => {
        let mut all = four_packs(i);
        (0..i.lanes).for_each(|n| all[in_blocks(i, n)] = i.b[n]);
        all
    };
    simd.load_masked(mask, &decode(&i.a)) => lanes(i.lanes, |n| if i.is_set(n) { i.a[n] } else { 0 });
    stored(&i.b, #[inline(always)] |dst| a.store_masked(mask, dst)) => lanes(i.lanes, |n| if i.is_set(n) { i.a[n] } else { i.b[n] });
    simd.gather::<T>(&decode(&i.joined()), simd.load(&decode(&places(i, false))))
        => places(i, false).into_iter().map(|at| i.joined()[at as usize]).collect();
    simd.gather_masked(mask, &decode(&i.joined()[..2 * i.lanes]), simd.load(&decode(&places(i, true))))
        => places(i, true).into_iter().map(|at| if at < 0 { 0 } else { i.joined()[at as usize] }).collect();
    stored(&i.joined(), #[inline(always)] |table| c.scatter(table, simd.load(&decode(&places(i, false))))) => scattered(i, false);
    stored(&i.joined(), #[inline(always)] |table| c.scatter_masked(mask, table, simd.load(&decode(&places(i, true))))) => scattered(i, true);
}

/// Transposes squares of `K` rows, if the pack holds one.
fn check_transpose<S: Simd, T: Number, const K: usize>(simd: S) {
    let count = simd.lanes::<T>();
    let value = |row: usize, lane: usize| T::decode((row * 67 + lane * 0x0101_0103) as i128);
    let row = |row| simd.load(&Vec::from_iter((0..count).map(|lane| value(row, lane))));
    for (row, pack) in Pack::transpose::<K>(std::array::from_fn(row)).iter().enumerate() {
        let expected = (0..count).map(|lane| value(lane % K, lane / K * K + row));
        assert_eq!(pack.as_slice(), Vec::from_iter(expected), "row {row} of {K} at {}", S::NAME);
    }
}

#[test]
fn squares_are_transposed() {
    fn check<S: Simd>(simd: S) {
        macro_rules! squares {
            ($($lane:ident: $($rows:literal)*;)*) => {$($(
                if const { $rows <= Pack::<S, $lane>::LANES } {
                    check_transpose::<S, $lane, $rows>(simd);
                }
            )*)*};
        }
        squares!(u8: 16 32; i16: 8 32; u32: 4 8 16; i64: 2 4 8;);
    }
    each_token!(check);
}
