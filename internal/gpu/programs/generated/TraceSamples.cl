// Code generated from the kernel's Go. DO NOT EDIT.
#define FEATURES CONSTANT0
#define BANK_BITS CONSTANT1
#define BANKS CONSTANT2
#define BANKED (BANKS > 1)
#if BANKED
#define TAKES_BANKS __global const uint* restrict words6, __global const uint* restrict words7, __global const uint* restrict words8, __global const uint* restrict words9, __global const uint* restrict words10, __global const uint* restrict words11, __global const uint* restrict words12, 
#define MORE_BANKS words6, words7, words8, words9, words10, words11, words12, 
#endif
#ifndef TAKES_BANKS
#define TAKES_BANKS
#define MORE_BANKS
#endif
#define TAKES_BUFFERS __global const uint* restrict words0, __global const uint* restrict words1, __global uint* restrict words2, __global uint* restrict words3, __global uint* restrict words4, __global uint* restrict words5, TAKES_BANKS
#define BUFFERS words0, words1, words2, words3, words4, words5, MORE_BANKS
#define QUADS(n) ((__global const uint4*)words##n)
#define Quad uint4
#define NAME_TYPE(name) typedef struct name name;
#define MAKE(type) (type){
#define ITEMS(type) {
#define END }
#define NOTHING void
#define FUNCTION static inline __attribute__((always_inline))
#define UNROLL _Pragma("unroll")
#define READS(type) const type*
#define CHANGES(type) type*
#define ADDRESS(place) &place
#define AT(pointer) (*pointer)
#define toUint(x) ((uint)(x))
#define toInt(x) ((int)(x))
#define toFloat(x) ((float)(x))
#define bitsOf as_uint
#define fromBits as_float
#define Sqrt sqrt
#define Abs fabs
#define onesIn popcount
#define highestOne(x) (31u - clz(x))
#define addTo(counter, more) atomic_add(&counter, more)
#pragma OPENCL FP_CONTRACT OFF
FUNCTION float exactSum(float a, float b) { return a + b; }
FUNCTION float exactDifference(float a, float b) { return a - b; }
FUNCTION float exactProduct(float a, float b) { return a * b; }
#pragma OPENCL FP_CONTRACT DEFAULT
struct Span { uint at; uint count; }; NAME_TYPE(Span)
#define spanOf(at, count) MAKE(Span) at, count END
FUNCTION uint shiftLeft(uint x, uint n) { return n < 32u ? x << n : 0u; }
FUNCTION uint shiftRight(uint x, uint n) { return n < 32u ? x >> n : 0u; }
FUNCTION int restOf(int x, int divisor) { return x - x / divisor * divisor; }
FUNCTION float minFloat(float a, float b) { return a < b ? a : b < a ? b : fromBits(bitsOf(a) | bitsOf(b)); }
FUNCTION float maxFloat(float a, float b) { return a > b ? a : b > a ? b : fromBits((bitsOf(a) | bitsOf(b)) ^ ((bitsOf(a) ^ bitsOf(b)) & 0x80000000u)); }
#if BANKED
#define FROM_BANK(type, words, number, index) { bool here = BANKS > number && bank == number; type read = words[here ? index : 0u]; value = here ? read : value; }
FUNCTION uint wordInBanks(TAKES_BUFFERS uint at) {
uint bank = at >> BANK_BITS, index = at & ((1u << BANK_BITS) - 1u), value = words0[bank == 0u ? index : 0u];
FROM_BANK(uint, words6, 0u + 1u, index)
FROM_BANK(uint, words7, 1u + 1u, index)
FROM_BANK(uint, words8, 2u + 1u, index)
FROM_BANK(uint, words9, 3u + 1u, index)
FROM_BANK(uint, words10, 4u + 1u, index)
FROM_BANK(uint, words11, 5u + 1u, index)
FROM_BANK(uint, words12, 6u + 1u, index)
return value;
}
FUNCTION Quad quadInBanks(TAKES_BUFFERS uint at) {
uint bank = at >> BANK_BITS, index = (at & ((1u << BANK_BITS) - 1u)) >> 2;
Quad value = QUADS(0)[bank == 0u ? index : 0u];
FROM_BANK(Quad, QUADS(6), 0u + 1u, index)
FROM_BANK(Quad, QUADS(7), 1u + 1u, index)
FROM_BANK(Quad, QUADS(8), 2u + 1u, index)
FROM_BANK(Quad, QUADS(9), 3u + 1u, index)
FROM_BANK(Quad, QUADS(10), 4u + 1u, index)
FROM_BANK(Quad, QUADS(11), 5u + 1u, index)
FROM_BANK(Quad, QUADS(12), 6u + 1u, index)
return value;
}
#define word0(at) wordInBanks(BUFFERS at)
#define quad0(at) quadInBanks(BUFFERS at)
#endif
#ifndef word0
#define word0(at) words0[at]
#define quad0(at) QUADS(0)[(at) >> 2]
#endif
#ifndef word1
#define word1(at) words1[at]
#define quad1(at) QUADS(1)[(at) >> 2]
#endif
#ifndef word2
#define word2(at) words2[at]
#define quad2(at) MAKE(Quad) word2(at), word2(at + 1u), word2(at + 2u), word2(at + 3u) END
#endif
#ifndef word3
#define word3(at) words3[at]
#define quad3(at) MAKE(Quad) word3(at), word3(at + 1u), word3(at + 2u), word3(at + 3u) END
#endif
#ifndef word4
#define word4(at) words4[at]
#define quad4(at) MAKE(Quad) word4(at), word4(at + 1u), word4(at + 2u), word4(at + 3u) END
#endif
#ifndef word5
#define word5(at) words5[at]
#define quad5(at) MAKE(Quad) word5(at), word5(at + 1u), word5(at + 2u), word5(at + 3u) END
#endif
struct Vec_0 { float X_0f; float Y_1f; float Z_2f; }; NAME_TYPE(Vec_0)
struct Bearing_1 { Vec_0 Toward_0f; float Cosine_1f; }; NAME_TYPE(Bearing_1)
struct Vec_2 { float X_0f; float Y_1f; }; NAME_TYPE(Vec_2)
struct Hit_3 { float Distance_0f; Vec_2 At_1f; uint Face_2f; }; NAME_TYPE(Hit_3)
struct Sample_4 { uint Site_0f; Vec_0 Light_1f; uint Buried_2f; uint Sector_3f; uint Cell_4f; Vec_0 Weight_5f; Bearing_1 Bearing_6f; float Began_7f; Hit_3 Sight_8f; uint Tally_9f; }; NAME_TYPE(Sample_4)
struct Surface_5 { Vec_0 Origin_0f; Vec_0 Normal_1f; Vec_0 Plane_2f; uint Triangle_3f; Vec_2 At_4f; float Round_5f; }; NAME_TYPE(Surface_5)
struct Path_6 { Sample_4 Sample_0f; Surface_5 From_1f; uint Bounces_2f; uint key_3f; uint dimension_4f; Vec_0 cached_5f; uint settled_6f; uint veils_7f; float response_8f; uint bends_9f; uint medium_10f; uint beganInside_11f; float travelled_12f; float glimpsedGlass_13f; }; NAME_TYPE(Path_6)
struct Ray_7 { Vec_0 Origin_0f; float Near_1f; Vec_0 Direction_2f; float Far_3f; uint From_4f; }; NAME_TYPE(Ray_7)
struct laneCore_8 { uint phase_0f; uint order_1f; uint sample_2f; uint errand_3f; Path_6 path_4f; Ray_7 ray_5f; uint event_6f; uint pending_7f; uint aim_8f; Vec_0 carried_9f; Vec_0 rise_10f; }; NAME_TYPE(laneCore_8)
struct Pick_9 { uint Number_0f; uint Triangle_1f; }; NAME_TYPE(Pick_9)
struct laneSplit_10 { uint state_0f; uint glintState_1f; Pick_9 pick_2f; }; NAME_TYPE(laneSplit_10)
struct Lobe_11 { Vec_0 Normal_0f; Vec_0 View_1f; float Cosine_2f; float Roughness_3f; float Body_4f; float metallic_5f; float spread_6f; Vec_0 spreadTint_7f; Vec_0 facing_8f; float grazing_9f; }; NAME_TYPE(Lobe_11)
struct Glint_12 { Surface_5 Surface_0f; Lobe_11 Lobe_1f; Vec_0 Weight_2f; float leastWidth_3f; }; NAME_TYPE(Glint_12)
struct Crossing_13 { Vec_0 straight_0f; Vec_0 bent_1f; float narrowing_2f; uint medium_3f; float since_4f; float slant_5f; }; NAME_TYPE(Crossing_13)
struct laneGloss_14 { Glint_12 glint_0f; Crossing_13 crossing_1f; Ray_7 next_2f; }; NAME_TYPE(laneGloss_14)
struct Veiled_15 { float Unmet_0f; float Through_1f; }; NAME_TYPE(Veiled_15)
struct laneVeils_16 { Ray_7 ray_0f; Hit_3 hit_1f; Veiled_15 veiled_2f; }; NAME_TYPE(laneVeils_16)
struct Lane_17 { laneCore_8 laneCore_0f; laneSplit_10 split_1f; laneGloss_14 gloss_2f; laneVeils_16 veils_3f; }; NAME_TYPE(Lane_17)
FUNCTION laneCore_8 read_18(TAKES_BUFFERS uint at) { laneCore_8 v; Quad q; v.phase_0f = (word3(at + 0u)); v.order_1f = (word3(at + 1u)); v.sample_2f = (word3(at + 2u)); v.errand_3f = (word3(at + 3u)); v.path_4f.Sample_0f.Site_0f = (word3(at + 4u)); v.path_4f.Sample_0f.Light_1f.X_0f = fromBits(word3(at + 5u)); v.path_4f.Sample_0f.Light_1f.Y_1f = fromBits(word3(at + 6u)); v.path_4f.Sample_0f.Light_1f.Z_2f = fromBits(word3(at + 7u)); v.path_4f.Sample_0f.Buried_2f = (word3(at + 8u)); v.path_4f.Sample_0f.Sector_3f = (word3(at + 9u)); v.path_4f.Sample_0f.Cell_4f = (word3(at + 10u)); v.path_4f.Sample_0f.Weight_5f.X_0f = fromBits(word3(at + 11u)); v.path_4f.Sample_0f.Weight_5f.Y_1f = fromBits(word3(at + 12u)); v.path_4f.Sample_0f.Weight_5f.Z_2f = fromBits(word3(at + 13u)); v.path_4f.Sample_0f.Bearing_6f.Toward_0f.X_0f = fromBits(word3(at + 14u)); v.path_4f.Sample_0f.Bearing_6f.Toward_0f.Y_1f = fromBits(word3(at + 15u)); v.path_4f.Sample_0f.Bearing_6f.Toward_0f.Z_2f = fromBits(word3(at + 16u)); v.path_4f.Sample_0f.Bearing_6f.Cosine_1f = fromBits(word3(at + 17u)); v.path_4f.Sample_0f.Began_7f = fromBits(word3(at + 18u)); v.path_4f.Sample_0f.Sight_8f.Distance_0f = fromBits(word3(at + 19u)); v.path_4f.Sample_0f.Sight_8f.At_1f.X_0f = fromBits(word3(at + 20u)); v.path_4f.Sample_0f.Sight_8f.At_1f.Y_1f = fromBits(word3(at + 21u)); v.path_4f.Sample_0f.Sight_8f.Face_2f = (word3(at + 22u)); v.path_4f.Sample_0f.Tally_9f = (word3(at + 23u)); v.path_4f.From_1f.Origin_0f.X_0f = fromBits(word3(at + 24u)); v.path_4f.From_1f.Origin_0f.Y_1f = fromBits(word3(at + 25u)); v.path_4f.From_1f.Origin_0f.Z_2f = fromBits(word3(at + 26u)); v.path_4f.From_1f.Normal_1f.X_0f = fromBits(word3(at + 27u)); v.path_4f.From_1f.Normal_1f.Y_1f = fromBits(word3(at + 28u)); v.path_4f.From_1f.Normal_1f.Z_2f = fromBits(word3(at + 29u)); v.path_4f.From_1f.Plane_2f.X_0f = fromBits(word3(at + 30u)); v.path_4f.From_1f.Plane_2f.Y_1f = fromBits(word3(at + 31u)); v.path_4f.From_1f.Plane_2f.Z_2f = fromBits(word3(at + 32u)); v.path_4f.From_1f.Triangle_3f = (word3(at + 33u)); v.path_4f.From_1f.At_4f.X_0f = fromBits(word3(at + 34u)); v.path_4f.From_1f.At_4f.Y_1f = fromBits(word3(at + 35u)); v.path_4f.From_1f.Round_5f = fromBits(word3(at + 36u)); v.path_4f.Bounces_2f = (word3(at + 37u)); v.path_4f.key_3f = (word3(at + 38u)); v.path_4f.dimension_4f = (word3(at + 39u)); v.path_4f.cached_5f.X_0f = fromBits(word3(at + 40u)); v.path_4f.cached_5f.Y_1f = fromBits(word3(at + 41u)); v.path_4f.cached_5f.Z_2f = fromBits(word3(at + 42u)); v.path_4f.settled_6f = (word3(at + 43u)); v.path_4f.veils_7f = (word3(at + 44u)); v.path_4f.response_8f = fromBits(word3(at + 45u)); v.path_4f.bends_9f = (word3(at + 46u)); v.path_4f.medium_10f = (word3(at + 47u)); v.path_4f.beganInside_11f = (word3(at + 48u)); v.path_4f.travelled_12f = fromBits(word3(at + 49u)); v.path_4f.glimpsedGlass_13f = fromBits(word3(at + 50u)); v.ray_5f.Origin_0f.X_0f = fromBits(word3(at + 51u)); v.ray_5f.Origin_0f.Y_1f = fromBits(word3(at + 52u)); v.ray_5f.Origin_0f.Z_2f = fromBits(word3(at + 53u)); v.ray_5f.Near_1f = fromBits(word3(at + 54u)); v.ray_5f.Direction_2f.X_0f = fromBits(word3(at + 55u)); v.ray_5f.Direction_2f.Y_1f = fromBits(word3(at + 56u)); v.ray_5f.Direction_2f.Z_2f = fromBits(word3(at + 57u)); v.ray_5f.Far_3f = fromBits(word3(at + 58u)); v.ray_5f.From_4f = (word3(at + 59u)); v.event_6f = (word3(at + 60u)); v.pending_7f = (word3(at + 61u)); v.aim_8f = (word3(at + 62u)); v.carried_9f.X_0f = fromBits(word3(at + 63u)); v.carried_9f.Y_1f = fromBits(word3(at + 64u)); v.carried_9f.Z_2f = fromBits(word3(at + 65u)); v.rise_10f.X_0f = fromBits(word3(at + 66u)); v.rise_10f.Y_1f = fromBits(word3(at + 67u)); v.rise_10f.Z_2f = fromBits(word3(at + 68u)); return v; }
FUNCTION bool splits_19(TAKES_BUFFERS uint w_1v) {
return ((((FEATURES & 1u) != 0u ? word0(w_1v + 333u + 0u) : 0u)) > 0u);
}
FUNCTION laneSplit_10 read_20(TAKES_BUFFERS uint at) { laneSplit_10 v; Quad q; v.state_0f = (word3(at + 0u)); v.glintState_1f = (word3(at + 1u)); v.pick_2f.Number_0f = (word3(at + 2u)); v.pick_2f.Triangle_1f = (word3(at + 3u)); return v; }
FUNCTION bool Glossy_21(TAKES_BUFFERS uint s_1v) {
return (toInt(spanOf(word0(s_1v + 6u), ((FEATURES & 2u) != 0u ? word0(s_1v + 6u + 1u) : 0u)).count) > 0);
}
FUNCTION laneGloss_14 read_22(TAKES_BUFFERS uint at) { laneGloss_14 v; Quad q; v.glint_0f.Surface_0f.Origin_0f.X_0f = fromBits(word3(at + 0u)); v.glint_0f.Surface_0f.Origin_0f.Y_1f = fromBits(word3(at + 1u)); v.glint_0f.Surface_0f.Origin_0f.Z_2f = fromBits(word3(at + 2u)); v.glint_0f.Surface_0f.Normal_1f.X_0f = fromBits(word3(at + 3u)); v.glint_0f.Surface_0f.Normal_1f.Y_1f = fromBits(word3(at + 4u)); v.glint_0f.Surface_0f.Normal_1f.Z_2f = fromBits(word3(at + 5u)); v.glint_0f.Surface_0f.Plane_2f.X_0f = fromBits(word3(at + 6u)); v.glint_0f.Surface_0f.Plane_2f.Y_1f = fromBits(word3(at + 7u)); v.glint_0f.Surface_0f.Plane_2f.Z_2f = fromBits(word3(at + 8u)); v.glint_0f.Surface_0f.Triangle_3f = (word3(at + 9u)); v.glint_0f.Surface_0f.At_4f.X_0f = fromBits(word3(at + 10u)); v.glint_0f.Surface_0f.At_4f.Y_1f = fromBits(word3(at + 11u)); v.glint_0f.Surface_0f.Round_5f = fromBits(word3(at + 12u)); v.glint_0f.Lobe_1f.Normal_0f.X_0f = fromBits(word3(at + 13u)); v.glint_0f.Lobe_1f.Normal_0f.Y_1f = fromBits(word3(at + 14u)); v.glint_0f.Lobe_1f.Normal_0f.Z_2f = fromBits(word3(at + 15u)); v.glint_0f.Lobe_1f.View_1f.X_0f = fromBits(word3(at + 16u)); v.glint_0f.Lobe_1f.View_1f.Y_1f = fromBits(word3(at + 17u)); v.glint_0f.Lobe_1f.View_1f.Z_2f = fromBits(word3(at + 18u)); v.glint_0f.Lobe_1f.Cosine_2f = fromBits(word3(at + 19u)); v.glint_0f.Lobe_1f.Roughness_3f = fromBits(word3(at + 20u)); v.glint_0f.Lobe_1f.Body_4f = fromBits(word3(at + 21u)); v.glint_0f.Lobe_1f.metallic_5f = fromBits(word3(at + 22u)); v.glint_0f.Lobe_1f.spread_6f = fromBits(word3(at + 23u)); v.glint_0f.Lobe_1f.spreadTint_7f.X_0f = fromBits(word3(at + 24u)); v.glint_0f.Lobe_1f.spreadTint_7f.Y_1f = fromBits(word3(at + 25u)); v.glint_0f.Lobe_1f.spreadTint_7f.Z_2f = fromBits(word3(at + 26u)); v.glint_0f.Lobe_1f.facing_8f.X_0f = fromBits(word3(at + 27u)); v.glint_0f.Lobe_1f.facing_8f.Y_1f = fromBits(word3(at + 28u)); v.glint_0f.Lobe_1f.facing_8f.Z_2f = fromBits(word3(at + 29u)); v.glint_0f.Lobe_1f.grazing_9f = fromBits(word3(at + 30u)); v.glint_0f.Weight_2f.X_0f = fromBits(word3(at + 31u)); v.glint_0f.Weight_2f.Y_1f = fromBits(word3(at + 32u)); v.glint_0f.Weight_2f.Z_2f = fromBits(word3(at + 33u)); v.glint_0f.leastWidth_3f = fromBits(word3(at + 34u)); v.crossing_1f.straight_0f.X_0f = fromBits(word3(at + 35u)); v.crossing_1f.straight_0f.Y_1f = fromBits(word3(at + 36u)); v.crossing_1f.straight_0f.Z_2f = fromBits(word3(at + 37u)); v.crossing_1f.bent_1f.X_0f = fromBits(word3(at + 38u)); v.crossing_1f.bent_1f.Y_1f = fromBits(word3(at + 39u)); v.crossing_1f.bent_1f.Z_2f = fromBits(word3(at + 40u)); v.crossing_1f.narrowing_2f = fromBits(word3(at + 41u)); v.crossing_1f.medium_3f = (word3(at + 42u)); v.crossing_1f.since_4f = fromBits(word3(at + 43u)); v.crossing_1f.slant_5f = fromBits(word3(at + 44u)); v.next_2f.Origin_0f.X_0f = fromBits(word3(at + 45u)); v.next_2f.Origin_0f.Y_1f = fromBits(word3(at + 46u)); v.next_2f.Origin_0f.Z_2f = fromBits(word3(at + 47u)); v.next_2f.Near_1f = fromBits(word3(at + 48u)); v.next_2f.Direction_2f.X_0f = fromBits(word3(at + 49u)); v.next_2f.Direction_2f.Y_1f = fromBits(word3(at + 50u)); v.next_2f.Direction_2f.Z_2f = fromBits(word3(at + 51u)); v.next_2f.Far_3f = fromBits(word3(at + 52u)); v.next_2f.From_4f = (word3(at + 53u)); return v; }
FUNCTION laneVeils_16 read_23(TAKES_BUFFERS uint at) { laneVeils_16 v; Quad q; v.ray_0f.Origin_0f.X_0f = fromBits(word3(at + 0u)); v.ray_0f.Origin_0f.Y_1f = fromBits(word3(at + 1u)); v.ray_0f.Origin_0f.Z_2f = fromBits(word3(at + 2u)); v.ray_0f.Near_1f = fromBits(word3(at + 3u)); v.ray_0f.Direction_2f.X_0f = fromBits(word3(at + 4u)); v.ray_0f.Direction_2f.Y_1f = fromBits(word3(at + 5u)); v.ray_0f.Direction_2f.Z_2f = fromBits(word3(at + 6u)); v.ray_0f.Far_3f = fromBits(word3(at + 7u)); v.ray_0f.From_4f = (word3(at + 8u)); v.hit_1f.Distance_0f = fromBits(word3(at + 9u)); v.hit_1f.At_1f.X_0f = fromBits(word3(at + 10u)); v.hit_1f.At_1f.Y_1f = fromBits(word3(at + 11u)); v.hit_1f.Face_2f = (word3(at + 12u)); v.veiled_2f.Unmet_0f = fromBits(word3(at + 13u)); v.veiled_2f.Through_1f = fromBits(word3(at + 14u)); return v; }
FUNCTION void take_24(TAKES_BUFFERS CHANGES(Lane_17) l_1v, uint w_2v, uint from_3v) {
AT(l_1v).laneCore_0f = read_18(BUFFERS from_3v + 0u);
bool t_4v = splits_19(BUFFERS w_2v);
if (t_4v) {
AT(l_1v).split_1f = read_20(BUFFERS from_3v + 69u);
}
bool t_5v = Glossy_21(BUFFERS w_2v + 0u);
if (t_5v) {
AT(l_1v).gloss_2f = read_22(BUFFERS from_3v + 73u);
}
if (((((FEATURES & 4u) != 0u ? word0(w_2v + 332u) : 0u)) != 0u)) {
AT(l_1v).veils_3f = read_23(BUFFERS from_3v + 127u);
}
}
FUNCTION float Largest_25(Vec_0 a_1v) {
uint t_2v = bitsOf(a_1v.X_0f);
uint t_3v = bitsOf(a_1v.Y_1f);
uint t_4v = bitsOf(a_1v.Z_2f);
uint t_5v = max(max(t_2v, t_3v), t_4v);
float t_6v = fromBits(t_5v);
return t_6v;
}
FUNCTION float Smaller_26(float a_1v, float b_2v) {
uint t_3v = bitsOf(a_1v);
uint t_4v = bitsOf(b_2v);
int t_5v = min(toInt(t_3v), toInt(t_4v));
float t_6v = fromBits(toUint(t_5v));
return t_6v;
}
FUNCTION uint Hash_27(uint key_1v, uint value_2v) {
uint x_3v = (key_1v + (value_2v * 2654435769u));
x_3v = ((x_3v ^ (x_3v >> 16)) * 569420461u);
x_3v = ((x_3v ^ (x_3v >> 15)) * 1935289751u);
return (x_3v ^ (x_3v >> 15));
}
FUNCTION float unit_28(uint bits_1v) {
return (toFloat(toInt((bits_1v >> 8))) * (5.96046448e-08f));
}
FUNCTION float random_29(CHANGES(Path_6) p_1v) {
AT(p_1v).dimension_4f = (AT(p_1v).dimension_4f + 1u);
uint t_2v = Hash_27(AT(p_1v).key_3f, AT(p_1v).dimension_4f);
float t_3v = unit_28(t_2v);
return t_3v;
}
FUNCTION Vec_0 Scale_30(Vec_0 a_1v, float s_2v) {
return (MAKE(Vec_0) (a_1v.X_0f * s_2v), (a_1v.Y_1f * s_2v), (a_1v.Z_2f * s_2v) END);
}
FUNCTION bool outlives_31(CHANGES(Path_6) p_1v, float survival_2v) {
float t_3v = random_29(ADDRESS(AT(p_1v)));
if ((t_3v >= survival_2v)) {
return false;
}
Vec_0 t_4v = Scale_30(AT(p_1v).Sample_0f.Weight_5f, ((1.00000000e+00f) / survival_2v));
AT(p_1v).Sample_0f.Weight_5f = t_4v;
return true;
}
FUNCTION bool survives_32(CHANGES(Path_6) p_1v) {
float t_2v = Largest_25(AT(p_1v).Sample_0f.Weight_5f);
float t_3v = Smaller_26((t_2v / (AT(p_1v).Sample_0f.Began_7f * (5.00000000e-01f))), (1.00000000e+00f));
float survival_4v = t_3v;
if ((AT(p_1v).Bounces_2f >= 16u)) {
float t_5v = Smaller_26(survival_4v, (toFloat(AT(p_1v).Bounces_2f) / toFloat((AT(p_1v).Bounces_2f + 2u))));
survival_4v = t_5v;
}
bool t_6v = outlives_31(ADDRESS(AT(p_1v)), survival_4v);
return t_6v;
}
struct Hemisphere_33 { Surface_5 Surface_0f; Vec_0 tangent_1f; Vec_0 bitangent_2f; }; NAME_TYPE(Hemisphere_33)
FUNCTION Vec_0 Cross_34(Vec_0 a_1v, Vec_0 b_2v) {
return (MAKE(Vec_0) ((a_1v.Y_1f * b_2v.Z_2f) - (a_1v.Z_2f * b_2v.Y_1f)), ((a_1v.Z_2f * b_2v.X_0f) - (a_1v.X_0f * b_2v.Z_2f)), ((a_1v.X_0f * b_2v.Y_1f) - (a_1v.Y_1f * b_2v.X_0f)) END);
}
FUNCTION float Dot_35(Vec_0 a_1v, Vec_0 b_2v) {
return (((a_1v.X_0f * b_2v.X_0f) + (a_1v.Y_1f * b_2v.Y_1f)) + (a_1v.Z_2f * b_2v.Z_2f));
}
FUNCTION Vec_0 Unit_36(Vec_0 a_1v) {
float t_2v = Dot_35(a_1v, a_1v);
float t_3v = Sqrt((t_2v + (2.00000001e-38f)));
Vec_0 t_4v = Scale_30(a_1v, ((1.00000000e+00f) / t_3v));
return t_4v;
}
FUNCTION void Orient_37(CHANGES(Hemisphere_33) h_1v) {
Vec_0 t_2v = Cross_34(AT(h_1v).Surface_0f.Normal_1f, (MAKE(Vec_0) (3.71390700e-01f), (5.57085991e-01f), (7.42781401e-01f) END));
Vec_0 across_3v = t_2v;
float t_4v = Dot_35(across_3v, across_3v);
if ((t_4v < (9.99999975e-05f))) {
Vec_0 t_5v = Cross_34(AT(h_1v).Surface_0f.Normal_1f, (MAKE(Vec_0) (1.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f) END));
across_3v = t_5v;
}
Vec_0 t_6v = Unit_36(across_3v);
AT(h_1v).tangent_1f = t_6v;
Vec_0 t_7v = Cross_34(AT(h_1v).Surface_0f.Normal_1f, AT(h_1v).tangent_1f);
AT(h_1v).bitangent_2f = t_7v;
}
FUNCTION Vec_2 onCircle_38(float turn_1v) {
float h_2v = ((turn_1v - (5.00000000e-01f)) * (3.14159274e+00f));
float h_3v = (h_2v * h_2v);
float h_4v = (h_3v * h_3v);
float sine_5v = (h_2v * (((1.00000000e+00f) - (h_3v * (1.66666672e-01f))) + (h_4v * (((8.33333377e-03f) - (h_3v * (1.98412701e-04f))) + (h_4v * ((2.75573188e-06f) - (h_3v * (2.50521079e-08f))))))));
float cosine_6v = (((1.00000000e+00f) - (h_3v * (5.00000000e-01f))) + (h_4v * (((4.16666679e-02f) - (h_3v * (1.38888892e-03f))) + (h_4v * (((2.48015876e-05f) - (h_3v * (2.75573200e-07f))) + (h_4v * (2.08767559e-09f)))))));
return (MAKE(Vec_2) ((sine_5v * sine_5v) - (cosine_6v * cosine_6v)), (((-2.00000000e+00f) * sine_5v) * cosine_6v) END);
}
FUNCTION Vec_0 AddScaled_39(Vec_0 a_1v, Vec_0 b_2v, float s_3v) {
return (MAKE(Vec_0) (a_1v.X_0f + (b_2v.X_0f * s_3v)), (a_1v.Y_1f + (b_2v.Y_1f * s_3v)), (a_1v.Z_2f + (b_2v.Z_2f * s_3v)) END);
}
FUNCTION Vec_0 Look_40(READS(Hemisphere_33) h_1v, float u_2v, float v_3v, CHANGES(Bearing_1) bearing_4v) {
Vec_2 t_5v = onCircle_38(v_3v);
Vec_2 around_6v = t_5v;
float t_7v = Sqrt(u_2v);
float t_8v = Sqrt(((1.00000000e+00f) - u_2v));
float t_9v = t_7v;
float t_10v = t_8v;
float radius_11v = t_9v;
float cosine_12v = t_10v;
Vec_0 t_13v = Scale_30(AT(h_1v).Surface_0f.Normal_1f, cosine_12v);
Vec_0 t_14v = AddScaled_39(t_13v, AT(h_1v).tangent_1f, (radius_11v * around_6v.X_0f));
Vec_0 t_15v = AddScaled_39(t_14v, AT(h_1v).bitangent_2f, (radius_11v * around_6v.Y_1f));
Vec_0 d_16v = t_15v;
if ((AT(h_1v).Surface_0f.Round_5f != (0.00000000e+00f))) {
Vec_0 t_17v = (MAKE(Vec_0) ((((2.00000000e+00f) * radius_11v) * cosine_12v) * around_6v.X_0f), ((1.00000000e+00f) - ((2.00000000e+00f) * u_2v)), ((((2.00000000e+00f) * radius_11v) * cosine_12v) * around_6v.Y_1f) END);
float t_18v = AT(h_1v).Surface_0f.Round_5f;
d_16v = t_17v;
cosine_12v = t_18v;
}
Vec_0 t_19v = d_16v;
float t_20v = cosine_12v;
AT(bearing_4v).Toward_0f = t_19v;
AT(bearing_4v).Cosine_1f = t_20v;
float t_21v = Dot_35(d_16v, AT(h_1v).Surface_0f.Plane_2f);
float rise_22v = t_21v;
if ((rise_22v < (0.00000000e+00f))) {
Vec_0 t_23v = AddScaled_39(d_16v, AT(h_1v).Surface_0f.Plane_2f, ((-2.00000000e+00f) * rise_22v));
return t_23v;
}
return d_16v;
}
FUNCTION Vec_0 Direction_41(READS(Hemisphere_33) h_1v, float u_2v, float v_3v) {
Bearing_1 unused_4v = (MAKE(Bearing_1) (MAKE(Vec_0) (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f) END), (0.00000000e+00f) END);
Vec_0 t_5v = Look_40(ADDRESS(AT(h_1v)), u_2v, v_3v, ADDRESS(unused_4v));
return t_5v;
}
FUNCTION void Leave_42(READS(Surface_5) p_1v, Vec_0 direction_2v, float far_3v, CHANGES(Ray_7) ray_4v) {
Vec_0 t_5v = AT(p_1v).Origin_0f;
float t_6v = (0.00000000e+00f);
Vec_0 t_7v = direction_2v;
float t_8v = far_3v;
uint t_9v = AT(p_1v).Triangle_3f;
AT(ray_4v).Origin_0f = t_5v;
AT(ray_4v).Near_1f = t_6v;
AT(ray_4v).Direction_2f = t_7v;
AT(ray_4v).Far_3f = t_8v;
AT(ray_4v).From_4f = t_9v;
}
FUNCTION bool Bounce_43(CHANGES(Path_6) p_1v, CHANGES(Ray_7) ray_2v) {
bool t_3v = survives_32(ADDRESS(AT(p_1v)));
if ((!t_3v)) {
return false;
}
Hemisphere_33 from_4v = (MAKE(Hemisphere_33) (MAKE(Surface_5) (MAKE(Vec_0) (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f) END), (MAKE(Vec_0) (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f) END), (MAKE(Vec_0) (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f) END), 0u, (MAKE(Vec_2) (0.00000000e+00f), (0.00000000e+00f) END), (0.00000000e+00f) END), (MAKE(Vec_0) (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f) END), (MAKE(Vec_0) (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f) END) END);
Vec_0 t_5v = AT(p_1v).From_1f.Normal_1f;
Vec_0 t_6v = AT(p_1v).From_1f.Plane_2f;
from_4v.Surface_0f.Normal_1f = t_5v;
from_4v.Surface_0f.Plane_2f = t_6v;
Orient_37(ADDRESS(from_4v));
float t_7v = random_29(ADDRESS(AT(p_1v)));
float t_8v = random_29(ADDRESS(AT(p_1v)));
Vec_0 t_9v = Direction_41(ADDRESS(from_4v), t_7v, t_8v);
Leave_42(ADDRESS(AT(p_1v).From_1f), t_9v, (3.00000001e+38f), ADDRESS(AT(ray_2v)));
return true;
}
FUNCTION uint Words_44(uint f_1v) {
return (((((((f_1v & 1u) / 1u) * 3u) + (((f_1v & 2u) / 2u) * 5u)) + (((f_1v & 4u) / 4u) * 4u)) + (((f_1v & 8u) / 8u) * 1u)) + (((f_1v & 16u) / 16u) * 4u));
}
FUNCTION void write_45(TAKES_BUFFERS uint at, uint v) { words4[at + 0u] = (v); }
FUNCTION void putVector_46(TAKES_BUFFERS Span words_1v, Vec_0 v_2v) {
uint t_3v = bitsOf(v_2v.X_0f);
uint t_4v = bitsOf(v_2v.Y_1f);
uint t_5v = bitsOf(v_2v.Z_2f);
uint t_6v = t_3v;
uint t_7v = t_4v;
uint t_8v = t_5v;
uint t_9v = words_1v.at + 1u * 1u;
uint t_10v = words_1v.at + 2u * 1u;
write_45(BUFFERS words_1v.at + 0u * 1u, t_6v);
write_45(BUFFERS t_9v, t_7v);
write_45(BUFFERS t_10v, t_8v);
}
FUNCTION uint placeOf_47(uint f_1v, uint field_2v) {
uint t_3v = Words_44((f_1v & (field_2v - 1u)));
return t_3v;
}
FUNCTION void record_48(TAKES_BUFFERS READS(Sample_4) s_1v, Span record_2v, uint kept_3v, uint fields_4v) {
fields_4v = (fields_4v & kept_3v);
if (((fields_4v & 1u) != 0u)) {
putVector_46(BUFFERS record_2v, AT(s_1v).Light_1f);
}
uint t_5v = placeOf_47(kept_3v, 2u);
Span t_6v = spanOf(record_2v.at + toUint(t_5v) * 1u, record_2v.count - toUint(t_5v));
Span t_7v = t_6v;
if (((fields_4v & 2u) != 0u)) {
putVector_46(BUFFERS t_7v, AT(s_1v).Bearing_6f.Toward_0f);
uint t_8v = bitsOf(AT(s_1v).Bearing_6f.Cosine_1f);
uint t_9v = bitsOf(AT(s_1v).Began_7f);
uint t_10v = t_8v;
uint t_11v = t_9v;
uint t_12v = t_7v.at + 4u * 1u;
write_45(BUFFERS t_7v.at + 3u * 1u, t_10v);
write_45(BUFFERS t_12v, t_11v);
}
uint t_13v = placeOf_47(kept_3v, 4u);
Span t_14v = spanOf(record_2v.at + toUint(t_13v) * 1u, record_2v.count - toUint(t_13v));
Span t_15v = t_14v;
if (((fields_4v & 4u) != 0u)) {
putVector_46(BUFFERS t_15v, (MAKE(Vec_0) AT(s_1v).Sight_8f.Distance_0f, AT(s_1v).Sight_8f.At_1f.X_0f, AT(s_1v).Sight_8f.At_1f.Y_1f END));
write_45(BUFFERS t_15v.at + 3u * 1u, AT(s_1v).Sight_8f.Face_2f);
}
if (((fields_4v & 8u) != 0u)) {
uint t_16v = placeOf_47(kept_3v, 8u);
write_45(BUFFERS record_2v.at + toUint(t_16v) * 1u, ((AT(s_1v).Sector_3f << 1) | AT(s_1v).Buried_2f));
}
uint t_17v = placeOf_47(kept_3v, 16u);
Span t_18v = spanOf(record_2v.at + toUint(t_17v) * 1u, record_2v.count - toUint(t_17v));
Span t_19v = t_18v;
if (((fields_4v & 16u) != 0u)) {
putVector_46(BUFFERS t_19v, AT(s_1v).Weight_5f);
write_45(BUFFERS t_19v.at + 3u * 1u, AT(s_1v).Cell_4f);
}
}
FUNCTION void record_49(TAKES_BUFFERS READS(Lane_17) l_1v, uint o_2v, Span records_3v, uint fields_4v) {
uint t_5v = Words_44((word1(o_2v + 17u)));
Span t_6v = spanOf(records_3v.at + toUint(((word1(o_2v + 18u)) + (AT(l_1v).laneCore_0f.sample_2f * t_5v))) * 1u, records_3v.count - toUint(((word1(o_2v + 18u)) + (AT(l_1v).laneCore_0f.sample_2f * t_5v))));
record_48(BUFFERS ADDRESS(AT(l_1v).laneCore_0f.path_4f.Sample_0f), t_6v, (word1(o_2v + 17u)), fields_4v);
}
FUNCTION void leave_50(TAKES_BUFFERS CHANGES(Lane_17) l_1v, uint w_2v, uint b_3v, Span records_4v) {
bool t_5v = (AT(l_1v).laneCore_0f.event_6f == 2u);
if (t_5v) {
bool t_6v = Bounce_43(ADDRESS(AT(l_1v).laneCore_0f.path_4f), ADDRESS(AT(l_1v).laneCore_0f.ray_5f));
t_5v = (!t_6v);
}
bool t_7v = t_5v;
if (!t_7v) {
t_7v = (AT(l_1v).laneCore_0f.event_6f == 0u);
}
if (t_7v) {
record_49(BUFFERS ADDRESS(AT(l_1v)), spanOf(word1(b_3v + 0u), word1(b_3v + 0u + 1u)).at + toUint(AT(l_1v).laneCore_0f.order_1f) * 20u, records_4v, 1u);
AT(l_1v).laneCore_0f.phase_0f = 0u;
return;
}
AT(l_1v).laneCore_0f.phase_0f = 3u;
bool t_8v = Glossy_21(BUFFERS w_2v + 0u);
bool t_9v = t_8v;
if (t_9v) {
t_9v = (AT(l_1v).laneCore_0f.event_6f != 2u);
}
if (t_9v) {
AT(l_1v).laneCore_0f.ray_5f = AT(l_1v).gloss_2f.next_2f;
}
}
FUNCTION uint samples_51(TAKES_BUFFERS uint b_1v) {
return (word1(spanOf(word1(b_1v + 2u), word1(b_1v + 2u + 1u)).at + toUint(toInt(spanOf(word1(b_1v + 0u), word1(b_1v + 0u + 1u)).count)) * 1u));
}
struct Value_52 { uint result_0f; uint result_1f; }; NAME_TYPE(Value_52)
FUNCTION Value_52 among_53(TAKES_BUFFERS Span starts_1v, uint number_2v) {
uint thing_3v = 0u;
uint into_4v = 0u;
uint things_5v = (toUint(toInt(starts_1v.count)) - 1u);
for (;;) {
if (!(things_5v > 1u)) break;
if (((word1(starts_1v.at + toUint((thing_3v + (things_5v / 2u))) * 1u)) <= number_2v)) {
thing_3v = (thing_3v + (things_5v / 2u));
}
things_5v = (things_5v - (things_5v / 2u));
}
return (MAKE(Value_52) thing_3v, (number_2v - (word1(starts_1v.at + toUint(thing_3v) * 1u))) END);
}
struct Weave_54 { uint X_0f; uint Y_1f; }; NAME_TYPE(Weave_54)
struct Draw_55 { uint Key_0f; uint Count_1f; uint Uneven_2f; Weave_54 Weave_3f; }; NAME_TYPE(Draw_55)
struct OrderedSite_56 { Draw_55 Draw_0f; uint FirstSample_1f; uint First_2f; uint Patches_3f; uint Guide_4f; }; NAME_TYPE(OrderedSite_56)
FUNCTION OrderedSite_56 read_57(TAKES_BUFFERS uint at) { OrderedSite_56 v; Quad q; v.Draw_0f.Key_0f = (word1(at + 0u)); v.Draw_0f.Count_1f = (word1(at + 1u)); v.Draw_0f.Uneven_2f = (word1(at + 2u)); v.Draw_0f.Weave_3f.X_0f = (word1(at + 3u)); v.Draw_0f.Weave_3f.Y_1f = (word1(at + 4u)); v.FirstSample_1f = (word1(at + 5u)); v.First_2f = (word1(at + 6u)); v.Patches_3f = (word1(at + 7u)); v.Guide_4f = (word1(at + 8u)); return v; }
FUNCTION void write_58(TAKES_BUFFERS uint at, Vec_0 v) { words5[at + 0u] = bitsOf(v.X_0f); words5[at + 1u] = bitsOf(v.Y_1f); words5[at + 2u] = bitsOf(v.Z_2f); }
struct Pairing_59 { uint stride_0f; uint start_1f; uint count_2f; }; NAME_TYPE(Pairing_59)
FUNCTION Pairing_59 Pairing_60(READS(Draw_55) d_1v) {
return (MAKE(Pairing_59) (2654435761u % AT(d_1v).Count_1f), (AT(d_1v).Key_0f % AT(d_1v).Count_1f), AT(d_1v).Count_1f END);
}
FUNCTION uint Of_61(READS(Pairing_59) p_1v, uint point_2v) {
uint high_3v = 0u;
uint shift_4v = 21u;
for (;;) {
bool t_5v = (shift_4v > 0u);
if (t_5v) {
t_5v = (AT(p_1v).count_2f > 32768u);
}
if (!t_5v) break;
high_3v = (((high_3v + (shiftRight(point_2v, toUint(shift_4v)) * AT(p_1v).stride_0f)) % AT(p_1v).count_2f) << 7);
point_2v = (point_2v & (shiftLeft(1u, toUint(shift_4v)) - 1u));
shift_4v = (shift_4v - 7u);
}
return (((high_3v + (point_2v * AT(p_1v).stride_0f)) + AT(p_1v).start_1f) % AT(p_1v).count_2f);
}
FUNCTION uint Origins_62(READS(Draw_55) d_1v) {
uint paths_2v = 16u;
if ((AT(d_1v).Uneven_2f != 0u)) {
paths_2v = 3u;
}
uint t_3v = min(((AT(d_1v).Count_1f + ((paths_2v * 3u) / 2u)) / paths_2v), 512u);
return t_3v;
}
FUNCTION uint OriginOf_63(READS(Draw_55) d_1v, uint sample_2v, uint origins_3v) {
return (((AT(d_1v).Key_0f >> 8) + sample_2v) % origins_3v);
}
FUNCTION Surface_5 read_64(TAKES_BUFFERS uint at) { Surface_5 v; Quad q; v.Origin_0f.X_0f = fromBits(word1(at + 0u)); v.Origin_0f.Y_1f = fromBits(word1(at + 1u)); v.Origin_0f.Z_2f = fromBits(word1(at + 2u)); v.Normal_1f.X_0f = fromBits(word1(at + 3u)); v.Normal_1f.Y_1f = fromBits(word1(at + 4u)); v.Normal_1f.Z_2f = fromBits(word1(at + 5u)); v.Plane_2f.X_0f = fromBits(word1(at + 6u)); v.Plane_2f.Y_1f = fromBits(word1(at + 7u)); v.Plane_2f.Z_2f = fromBits(word1(at + 8u)); v.Triangle_3f = (word1(at + 9u)); v.At_4f.X_0f = fromBits(word1(at + 10u)); v.At_4f.Y_1f = fromBits(word1(at + 11u)); v.Round_5f = fromBits(word1(at + 12u)); return v; }
struct Lattice_65 { float spacing_0f; float start_1f; uint shiftY_2f; uint shiftZ_3f; }; NAME_TYPE(Lattice_65)
FUNCTION Lattice_65 NewLattice_66(uint key_1v, uint count_2v) {
uint t_3v = Hash_27(key_1v, 0u);
float t_4v = unit_28(t_3v);
uint t_5v = Hash_27(key_1v, 1u);
uint t_6v = Hash_27(key_1v, 2u);
return (MAKE(Lattice_65) ((1.00000000e+00f) / toFloat(count_2v)), t_4v, t_5v, t_6v END);
}
FUNCTION Lattice_65 Points_67(READS(Draw_55) d_1v, uint count_2v) {
Lattice_65 t_3v = NewLattice_66((AT(d_1v).Key_0f + 1u), count_2v);
return t_3v;
}
FUNCTION Vec_0 Point_68(READS(Lattice_65) l_1v, uint index_2v) {
float t_3v = Smaller_26(((toFloat(index_2v) + AT(l_1v).start_1f) * AT(l_1v).spacing_0f), (9.99999940e-01f));
float t_4v = unit_28((AT(l_1v).shiftY_2f + (index_2v * 2654435769u)));
float t_5v = unit_28((AT(l_1v).shiftZ_3f + (index_2v * 1779033703u)));
return (MAKE(Vec_0) t_3v, t_4v, t_5v END);
}
FUNCTION uint patchAmong_69(TAKES_BUFFERS Span patches_1v, float u_2v) {
uint at_3v = 0u;
uint left_4v = toUint(toInt(patches_1v.count));
for (;;) {
if (!(left_4v > 1u)) break;
if ((u_2v >= fromBits(word1(patches_1v.at + toUint(((at_3v + (left_4v / 2u)) - 1u)) * 10u + 9u)))) {
at_3v = (at_3v + (left_4v / 2u));
}
left_4v = (left_4v - (left_4v / 2u));
}
return patches_1v.at + toUint(at_3v) * 10u;
}
FUNCTION float Larger_70(float a_1v, float b_2v) {
uint t_3v = bitsOf(a_1v);
uint t_4v = bitsOf(b_2v);
int t_5v = max(toInt(t_3v), toInt(t_4v));
float t_6v = fromBits(toUint(t_5v));
return t_6v;
}
FUNCTION float positive_71(float x_1v) {
float t_2v = Larger_70(x_1v, (0.00000000e+00f));
return t_2v;
}
FUNCTION float saturate_72(float x_1v) {
float t_2v = positive_71(x_1v);
float t_3v = Smaller_26(t_2v, (1.00000000e+00f));
return t_3v;
}
FUNCTION Vec_2 InTriangle_73(float u_1v, float v_2v) {
float t_3v = Sqrt(u_1v);
float reach_4v = t_3v;
return (MAKE(Vec_2) (reach_4v * ((1.00000000e+00f) - v_2v)), (reach_4v * v_2v) END);
}
FUNCTION Vec_2 Point_74(TAKES_BUFFERS uint p_1v, float u_2v, float v_3v) {
float t_4v = saturate_72(((u_2v - fromBits(word1(p_1v + 8u))) / ((fromBits(word1(p_1v + 9u)) - fromBits(word1(p_1v + 8u))) + (2.00000001e-38f))));
Vec_2 at_5v = (MAKE(Vec_2) t_4v, v_3v END);
if (((word1(p_1v + 7u)) == 0u)) {
Vec_2 t_6v = InTriangle_73(at_5v.X_0f, v_3v);
at_5v = t_6v;
}
return (MAKE(Vec_2) ((fromBits(word1(p_1v + 1u + 0u)) + (fromBits(word1(p_1v + 3u + 0u)) * at_5v.X_0f)) + (fromBits(word1(p_1v + 5u + 0u)) * at_5v.Y_1f)), ((fromBits(word1(p_1v + 1u + 1u)) + (fromBits(word1(p_1v + 3u + 1u)) * at_5v.X_0f)) + (fromBits(word1(p_1v + 5u + 1u)) * at_5v.Y_1f)) END);
}
struct Plane_75 { Vec_0 Facing_0f; float Clearance_1f; Vec_0 corner_2f; Vec_0 toB_3f; Vec_0 toC_4f; float margin_5f; }; NAME_TYPE(Plane_75)
struct Value_76 { Vec_0 result_0f; Vec_0 result_1f; Vec_0 result_2f; }; NAME_TYPE(Value_76)
struct Triangle_77 { uint A_0f; uint B_1f; uint C_2f; uint Material_3f; }; NAME_TYPE(Triangle_77)
FUNCTION Triangle_77 read_78(TAKES_BUFFERS uint at) { Triangle_77 v; Quad q; q = quad0(at + 0u); v.A_0f = (q.x); v.B_1f = (q.y); v.C_2f = (q.z); v.Material_3f = (q.w); return v; }
FUNCTION Vec_0 read_79(TAKES_BUFFERS uint at) { Vec_0 v; Quad q; v.X_0f = fromBits(word0(at + 0u)); v.Y_1f = fromBits(word0(at + 1u)); v.Z_2f = fromBits(word0(at + 2u)); return v; }
FUNCTION Value_76 Corners_80(TAKES_BUFFERS uint s_1v, uint triangle_2v) {
Vec_0 a_3v = (MAKE(Vec_0) (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f) END);
Vec_0 b_4v = (MAKE(Vec_0) (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f) END);
Vec_0 c_5v = (MAKE(Vec_0) (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f) END);
Triangle_77 t_6v = read_78(BUFFERS spanOf(word0(s_1v + 2u), word0(s_1v + 2u + 1u)).at + toUint(triangle_2v) * 4u);
Span t_7v = spanOf(word0(s_1v + 0u), word0(s_1v + 0u + 1u));
Triangle_77 t_8v = t_6v;
Span t_9v = t_7v;
return (MAKE(Value_76) read_79(BUFFERS t_9v.at + toUint(t_8v.A_0f) * 6u + 0u), read_79(BUFFERS t_9v.at + toUint(t_8v.B_1f) * 6u + 0u), read_79(BUFFERS t_9v.at + toUint(t_8v.C_2f) * 6u + 0u) END);
}
FUNCTION Vec_0 Sub_81(Vec_0 a_1v, Vec_0 b_2v) {
return (MAKE(Vec_0) (a_1v.X_0f - b_2v.X_0f), (a_1v.Y_1f - b_2v.Y_1f), (a_1v.Z_2f - b_2v.Z_2f) END);
}
FUNCTION Vec_0 Abs_82(Vec_0 a_1v) {
float t_2v = Abs(a_1v.X_0f);
float t_3v = Abs(a_1v.Y_1f);
float t_4v = Abs(a_1v.Z_2f);
return (MAKE(Vec_0) t_2v, t_3v, t_4v END);
}
FUNCTION float roundingNear_83(float distance_1v, float size_2v) {
return ((5.96046448e-08f) * (((8.00000000e+00f) * distance_1v) + ((3.20000000e+01f) * size_2v)));
}
FUNCTION bool isMarked_84(TAKES_BUFFERS Span marks_1v, uint triangle_2v) {
bool t_3v = ((triangle_2v / 32u) < toUint(toInt(marks_1v.count)));
if (t_3v) {
t_3v = ((shiftRight((word0(marks_1v.at + toUint((triangle_2v / 32u)) * 1u)), toUint((triangle_2v % 32u))) & 1u) != 0u);
}
return t_3v;
}
FUNCTION bool HasTwin_85(TAKES_BUFFERS uint s_1v, uint triangle_2v) {
bool t_3v = isMarked_84(BUFFERS spanOf(word0(s_1v + 8u), word0(s_1v + 8u + 1u)), triangle_2v);
return t_3v;
}
FUNCTION void PlaneOf_86(TAKES_BUFFERS uint s_1v, uint face_2v, CHANGES(Plane_75) plane_3v) {
Value_76 t_4v = Corners_80(BUFFERS s_1v, (face_2v / 2u));
Vec_0 a_5v = t_4v.result_0f;
Vec_0 b_6v = t_4v.result_1f;
Vec_0 c_7v = t_4v.result_2f;
Vec_0 t_8v = Sub_81(b_6v, a_5v);
Vec_0 t_9v = Sub_81(c_7v, a_5v);
Vec_0 t_10v = t_8v;
Vec_0 t_11v = t_9v;
Vec_0 toB_12v = t_10v;
Vec_0 toC_13v = t_11v;
Vec_0 t_14v = Cross_34(toB_12v, toC_13v);
Vec_0 cross_15v = t_14v;
float t_16v = Dot_35(cross_15v, cross_15v);
float t_17v = Sqrt((t_16v + (2.00000001e-38f)));
float perArea_18v = ((1.00000000e+00f) / t_17v);
uint t_19v = bitsOf(perArea_18v);
float t_20v = fromBits((t_19v | (face_2v << 31)));
Vec_0 t_21v = Scale_30(cross_15v, t_20v);
Vec_0 facing_22v = t_21v;
Vec_0 t_23v = Abs_82(toB_12v);
float t_24v = Largest_25(t_23v);
Vec_0 t_25v = Abs_82(toC_13v);
float t_26v = Largest_25(t_25v);
float t_27v = Larger_70(t_24v, t_26v);
float size_28v = t_27v;
Vec_0 t_29v = facing_22v;
Vec_0 t_30v = a_5v;
Vec_0 t_31v = toB_12v;
Vec_0 t_32v = toC_13v;
AT(plane_3v).Facing_0f = t_29v;
AT(plane_3v).corner_2f = t_30v;
AT(plane_3v).toB_3f = t_31v;
AT(plane_3v).toC_4f = t_32v;
Vec_0 t_33v = Abs_82(a_5v);
Vec_0 t_34v = Abs_82(facing_22v);
float t_35v = Dot_35(t_33v, t_34v);
float t_36v = roundingNear_83(t_35v, size_28v);
AT(plane_3v).Clearance_1f = t_36v;
bool t_37v = HasTwin_85(BUFFERS s_1v, (face_2v / 2u));
if (t_37v) {
float t_38v = Larger_70((((size_28v * size_28v) * perArea_18v) / (2.00000000e+00f)), (1.00000000e+00f));
float t_39v = Smaller_26(t_38v, (3.20000000e+01f));
AT(plane_3v).Clearance_1f = (AT(plane_3v).Clearance_1f * t_39v);
}
Vec_0 t_40v = Abs_82(a_5v);
float t_41v = Largest_25(t_40v);
float t_42v = roundingNear_83(t_41v, size_28v);
float t_43v = Smaller_26(((((4.00000000e+00f) * t_42v) * size_28v) * perArea_18v), (3.33333343e-01f));
AT(plane_3v).margin_5f = t_43v;
}
FUNCTION Vec_0 Above_87(READS(Plane_75) p_1v, Vec_2 at_2v) {
bool t_3v = (at_2v.X_0f < AT(p_1v).margin_5f);
if (!t_3v) {
t_3v = (at_2v.Y_1f < AT(p_1v).margin_5f);
}
bool t_4v = t_3v;
if (!t_4v) {
t_4v = ((at_2v.X_0f + at_2v.Y_1f) > ((1.00000000e+00f) - AT(p_1v).margin_5f));
}
if (t_4v) {
float keep_5v = ((1.00000000e+00f) - ((3.00000000e+00f) * AT(p_1v).margin_5f));
at_2v = (MAKE(Vec_2) ((at_2v.X_0f * keep_5v) + AT(p_1v).margin_5f), ((at_2v.Y_1f * keep_5v) + AT(p_1v).margin_5f) END);
}
Vec_0 t_6v = AddScaled_39(AT(p_1v).corner_2f, AT(p_1v).toB_3f, at_2v.X_0f);
Vec_0 t_7v = AddScaled_39(t_6v, AT(p_1v).toC_4f, at_2v.Y_1f);
Vec_0 t_8v = AddScaled_39(t_7v, AT(p_1v).Facing_0f, AT(p_1v).Clearance_1f);
return t_8v;
}
FUNCTION Vec_0 Blend_88(Vec_0 a_1v, Vec_0 b_2v, Vec_0 c_3v, Vec_2 at_4v) {
return (MAKE(Vec_0) ((a_1v.X_0f + ((b_2v.X_0f - a_1v.X_0f) * at_4v.X_0f)) + ((c_3v.X_0f - a_1v.X_0f) * at_4v.Y_1f)), ((a_1v.Y_1f + ((b_2v.Y_1f - a_1v.Y_1f) * at_4v.X_0f)) + ((c_3v.Y_1f - a_1v.Y_1f) * at_4v.Y_1f)), ((a_1v.Z_2f + ((b_2v.Z_2f - a_1v.Z_2f) * at_4v.X_0f)) + ((c_3v.Z_2f - a_1v.Z_2f) * at_4v.Y_1f)) END);
}
FUNCTION void SurfaceOn_89(TAKES_BUFFERS uint s_1v, READS(Plane_75) plane_2v, uint face_3v, Vec_2 at_4v, CHANGES(Surface_5) surface_5v) {
Vec_0 t_6v = Above_87(ADDRESS(AT(plane_2v)), at_4v);
Vec_0 t_7v = t_6v;
Vec_0 t_8v = AT(plane_2v).Facing_0f;
Vec_0 t_9v = AT(plane_2v).Facing_0f;
uint t_10v = (face_3v / 2u);
AT(surface_5v).Origin_0f = t_7v;
AT(surface_5v).Plane_2f = t_8v;
AT(surface_5v).Normal_1f = t_9v;
AT(surface_5v).Triangle_3f = t_10v;
Vec_2 t_11v = at_4v;
float t_12v = (0.00000000e+00f);
AT(surface_5v).At_4f = t_11v;
AT(surface_5v).Round_5f = t_12v;
uint t_13v = spanOf(word0(s_1v + 2u), word0(s_1v + 2u + 1u)).at + toUint((face_3v / 2u)) * 4u;
Vec_0 t_14v = Blend_88(read_79(BUFFERS spanOf(word0(s_1v + 0u), word0(s_1v + 0u + 1u)).at + toUint((word0(t_13v + 0u))) * 6u + 3u), read_79(BUFFERS spanOf(word0(s_1v + 0u), word0(s_1v + 0u + 1u)).at + toUint((word0(t_13v + 1u))) * 6u + 3u), read_79(BUFFERS spanOf(word0(s_1v + 0u), word0(s_1v + 0u + 1u)).at + toUint((word0(t_13v + 2u))) * 6u + 3u), at_4v);
Vec_0 smooth_15v = t_14v;
float t_16v = Dot_35(smooth_15v, AT(plane_2v).Facing_0f);
float lean_17v = t_16v;
bool t_18v = (lean_17v != (0.00000000e+00f));
if (t_18v) {
float t_19v = Abs(lean_17v);
t_18v = (t_19v < (9.99999046e-01f));
}
if (t_18v) {
float t_20v = Dot_35(smooth_15v, smooth_15v);
float t_21v = Sqrt((t_20v + (2.00000001e-38f)));
uint t_22v = bitsOf(((1.00000000e+00f) / t_21v));
uint t_23v = bitsOf(lean_17v);
float t_24v = fromBits((t_22v | (t_23v & 2147483648u)));
Vec_0 t_25v = Scale_30(smooth_15v, t_24v);
AT(surface_5v).Normal_1f = t_25v;
}
}
FUNCTION void SurfaceAt_90(TAKES_BUFFERS uint s_1v, uint face_2v, Vec_2 at_3v, CHANGES(Surface_5) surface_4v) {
Plane_75 plane_5v = (MAKE(Plane_75) (MAKE(Vec_0) (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f) END), (0.00000000e+00f), (MAKE(Vec_0) (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f) END), (MAKE(Vec_0) (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f) END), (MAKE(Vec_0) (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f) END), (0.00000000e+00f) END);
PlaneOf_86(BUFFERS s_1v, face_2v, ADDRESS(plane_5v));
SurfaceOn_89(BUFFERS s_1v, ADDRESS(plane_5v), face_2v, at_3v, ADDRESS(AT(surface_4v)));
}
FUNCTION void pointOf_91(TAKES_BUFFERS uint s_1v, uint o_2v, READS(OrderedSite_56) site_3v, uint points_4v, uint point_5v, CHANGES(Surface_5) surface_6v) {
if ((AT(site_3v).Patches_3f == 0u)) {
AT(surface_6v) = read_64(BUFFERS spanOf(word1(o_2v + 13u), word1(o_2v + 13u + 1u)).at + toUint(AT(site_3v).First_2f) * 13u);
return;
}
Lattice_65 t_7v = Points_67(ADDRESS(AT(site_3v).Draw_0f), points_4v);
Lattice_65 lattice_8v = t_7v;
Vec_0 t_9v = Point_68(ADDRESS(lattice_8v), point_5v);
Vec_0 random_10v = t_9v;
Span t_11v = spanOf(spanOf(word1(o_2v + 11u), word1(o_2v + 11u + 1u)).at + toUint(AT(site_3v).First_2f) * 10u, spanOf(word1(o_2v + 11u), word1(o_2v + 11u + 1u)).count - toUint(AT(site_3v).First_2f));
Span t_12v = spanOf(t_11v.at + 0u * 10u, toUint(AT(site_3v).Patches_3f) - 0u);
uint t_13v = patchAmong_69(BUFFERS t_12v, random_10v.X_0f);
uint t_14v = t_13v;
Vec_2 t_15v = Point_74(BUFFERS t_14v, random_10v.X_0f, random_10v.Y_1f);
SurfaceAt_90(BUFFERS s_1v, (word1(t_14v + 0u)), t_15v, ADDRESS(AT(surface_6v)));
}
FUNCTION void Follow_92(CHANGES(Lattice_65) l_1v, Weave_54 weave_2v) {
if (((weave_2v.X_0f | weave_2v.Y_1f) != 0u)) {
float t_3v = unit_28(weave_2v.X_0f);
float t_4v = t_3v;
uint t_5v = weave_2v.Y_1f;
AT(l_1v).start_1f = t_4v;
AT(l_1v).shiftY_2f = t_5v;
}
}
FUNCTION Lattice_65 Samples_93(READS(Draw_55) d_1v) {
Lattice_65 t_2v = NewLattice_66(AT(d_1v).Key_0f, AT(d_1v).Count_1f);
Lattice_65 samples_3v = t_2v;
Follow_92(ADDRESS(samples_3v), AT(d_1v).Weave_3f);
return samples_3v;
}
FUNCTION void Behind_94(TAKES_BUFFERS uint s_1v, CHANGES(Surface_5) surface_2v) {
if ((AT(surface_2v).Triangle_3f == 4294967295u)) {
Vec_0 t_3v = Scale_30(AT(surface_2v).Normal_1f, (-1.00000000e+00f));
Vec_0 t_4v = Scale_30(AT(surface_2v).Plane_2f, (-1.00000000e+00f));
Vec_0 t_5v = t_3v;
Vec_0 t_6v = t_4v;
AT(surface_2v).Normal_1f = t_5v;
AT(surface_2v).Plane_2f = t_6v;
return;
}
Plane_75 front_7v = (MAKE(Plane_75) (MAKE(Vec_0) (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f) END), (0.00000000e+00f), (MAKE(Vec_0) (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f) END), (MAKE(Vec_0) (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f) END), (MAKE(Vec_0) (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f) END), (0.00000000e+00f) END);
PlaneOf_86(BUFFERS s_1v, (2u * AT(surface_2v).Triangle_3f), ADDRESS(front_7v));
float t_8v = Dot_35(front_7v.Facing_0f, AT(surface_2v).Plane_2f);
uint t_9v = bitsOf(t_8v);
SurfaceAt_90(BUFFERS s_1v, ((2u * AT(surface_2v).Triangle_3f) + ((~t_9v) >> 31)), AT(surface_2v).At_4f, ADDRESS(AT(surface_2v)));
}
FUNCTION uint KeyOf_95(READS(Draw_55) d_1v, uint sample_2v) {
return ((AT(d_1v).Key_0f + 2u) + sample_2v);
}
FUNCTION void Look_96(TAKES_BUFFERS uint e_1v, READS(Hemisphere_33) from_2v, Vec_0 random_3v, uint key_4v, CHANGES(Sample_4) sample_5v, CHANGES(Ray_7) ray_6v) {
if ((AT(from_2v).Surface_0f.Round_5f == (0.00000000e+00f))) {
random_3v.X_0f = (random_3v.X_0f * fromBits(word1(e_1v + 4u)));
}
uint t_7v = key_4v;
float t_8v = (3.14159274e+00f);
float t_9v = (0.00000000e+00f);
AT(sample_5v).Sector_3f = t_7v;
AT(sample_5v).Began_7f = t_8v;
AT(sample_5v).Sight_8f.Distance_0f = t_9v;
Vec_0 t_10v = Look_40(ADDRESS(AT(from_2v)), random_3v.X_0f, random_3v.Y_1f, ADDRESS(AT(sample_5v).Bearing_6f));
Leave_42(ADDRESS(AT(from_2v).Surface_0f), t_10v, fromBits(word1(e_1v + 3u)), ADDRESS(AT(ray_6v)));
}
FUNCTION void startSweep_97(TAKES_BUFFERS CHANGES(Lane_17) l_1v, uint o_2v, READS(Hemisphere_33) from_3v, Vec_0 random_4v, uint key_5v) {
Look_96(BUFFERS o_2v + 0u, ADDRESS(AT(from_3v)), random_4v, key_5v, ADDRESS(AT(l_1v).laneCore_0f.path_4f.Sample_0f), ADDRESS(AT(l_1v).laneCore_0f.ray_5f));
bool t_6v = false;
{
t_6v = (true == (((word1(o_2v + 0u + 2u)) & 4u) != 0u));
}
if (t_6v) {
AT(l_1v).laneCore_0f.phase_0f = 12u;
} else {
bool t_7v = false;
{
t_7v = (true == (((word1(o_2v + 0u + 2u)) & 2u) != 0u));
}
if (t_7v) {
AT(l_1v).laneCore_0f.phase_0f = 10u;
} else {
AT(l_1v).laneCore_0f.phase_0f = 9u;
}
}
}
struct Value_98 { float result_0f; float result_1f; uint result_2f; }; NAME_TYPE(Value_98)
FUNCTION Value_98 apply_99(TAKES_BUFFERS uint w_1v, float x_2v) {
float warped_3v = (0.00000000e+00f);
float slope_4v = (0.00000000e+00f);
uint step_5v = 0u;
uint slot_6v = (toUint(toInt((x_2v * (6.40000000e+01f)))) % 64u);
step_5v = (shiftRight((word1(w_1v + 0u + toUint((slot_6v / 8u)) * 1u)), toUint(((slot_6v % 8u) * 4u))) % 8u);
float t_7v = positive_71(((x_2v * fromBits(word1(w_1v + 8u + toUint(step_5v) * 1u))) + fromBits(word1(w_1v + 16u + toUint(step_5v) * 1u))));
float t_8v = Smaller_26(t_7v, (9.99999940e-01f));
return (MAKE(Value_98) t_8v, fromBits(word1(w_1v + 8u + toUint(step_5v) * 1u)), step_5v END);
}
FUNCTION Vec_0 Steer_100(TAKES_BUFFERS uint g_1v, Vec_0 random_2v) {
Value_98 t_3v = apply_99(BUFFERS g_1v + 0u, random_2v.X_0f);
float u_4v = t_3v.result_0f;
float ringWeight_5v = t_3v.result_1f;
uint ring_6v = t_3v.result_2f;
Value_98 t_7v = apply_99(BUFFERS g_1v + 24u + toUint((ring_6v % 4u)) * 24u, random_2v.Y_1f);
float v_8v = t_7v.result_0f;
float sectorWeight_9v = t_7v.result_1f;
return (MAKE(Vec_0) u_4v, v_8v, (ringWeight_5v * sectorWeight_9v) END);
}
FUNCTION Vec_0 Grey_101(float value_1v) {
return (MAKE(Vec_0) value_1v, value_1v, value_1v END);
}
FUNCTION uint sectorOf_102(float u_1v, float v_2v) {
return toUint(toInt((toUint(toInt((toUint(toInt((u_1v * (4.00000000e+00f)))) * toUint(8)))) + toUint(toInt((v_2v * (8.00000000e+00f)))))));
}
FUNCTION Vec_0 Start_103(CHANGES(Path_6) p_1v, uint site_2v, uint key_3v, READS(Hemisphere_33) from_4v, Vec_0 random_5v) {
Vec_0 t_6v = Grey_101(((3.14159274e+00f) * random_5v.Z_2f));
uint t_7v = site_2v;
Vec_0 t_8v = (MAKE(Vec_0) (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f) END);
uint t_9v = 0u;
uint t_10v = 4294967295u;
Vec_0 t_11v = t_6v;
AT(p_1v).Sample_0f.Site_0f = t_7v;
AT(p_1v).Sample_0f.Light_1f = t_8v;
AT(p_1v).Sample_0f.Buried_2f = t_9v;
AT(p_1v).Sample_0f.Cell_4f = t_10v;
AT(p_1v).Sample_0f.Weight_5f = t_11v;
uint t_12v = sectorOf_102(random_5v.X_0f, random_5v.Y_1f);
uint t_13v = t_12v;
uint t_14v = 0u;
uint t_15v = key_3v;
uint t_16v = 0u;
uint t_17v = 0u;
AT(p_1v).Sample_0f.Sector_3f = t_13v;
AT(p_1v).Bounces_2f = t_14v;
AT(p_1v).key_3f = t_15v;
AT(p_1v).dimension_4f = t_16v;
AT(p_1v).settled_6f = t_17v;
float t_18v = AT(p_1v).Sample_0f.Weight_5f.X_0f;
uint t_19v = 0u;
AT(p_1v).Sample_0f.Began_7f = t_18v;
AT(p_1v).veils_7f = t_19v;
float t_20v = (0.00000000e+00f);
uint t_21v = 0u;
uint t_22v = 0u;
uint t_23v = 0u;
float t_24v = (0.00000000e+00f);
AT(p_1v).response_8f = t_20v;
AT(p_1v).bends_9f = t_21v;
AT(p_1v).medium_10f = t_22v;
AT(p_1v).beganInside_11f = t_23v;
AT(p_1v).travelled_12f = t_24v;
Vec_0 t_25v = AT(from_4v).Surface_0f.Origin_0f;
Vec_0 t_26v = AT(from_4v).Surface_0f.Normal_1f;
Vec_0 t_27v = AT(from_4v).Surface_0f.Plane_2f;
float t_28v = AT(from_4v).Surface_0f.Round_5f;
AT(p_1v).From_1f.Origin_0f = t_25v;
AT(p_1v).From_1f.Normal_1f = t_26v;
AT(p_1v).From_1f.Plane_2f = t_27v;
AT(p_1v).From_1f.Round_5f = t_28v;
AT(p_1v).From_1f.Triangle_3f = AT(from_4v).Surface_0f.Triangle_3f;
Vec_0 t_29v = Look_40(ADDRESS(AT(from_4v)), random_5v.X_0f, random_5v.Y_1f, ADDRESS(AT(p_1v).Sample_0f.Bearing_6f));
return t_29v;
}
FUNCTION Vec_0 start_104(TAKES_BUFFERS CHANGES(Lane_17) l_1v, uint w_2v, uint b_3v, uint number_4v, Span records_5v, Span parts_6v) {
Vec_0 random_7v = (MAKE(Vec_0) (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f) END);
Value_52 t_8v = among_53(BUFFERS spanOf(word1(b_3v + 2u), word1(b_3v + 2u + 1u)), number_4v);
AT(l_1v).laneCore_0f.order_1f = t_8v.result_0f;
AT(l_1v).laneCore_0f.sample_2f = t_8v.result_1f;
uint t_9v = spanOf(word1(b_3v + 0u), word1(b_3v + 0u + 1u)).at + toUint(AT(l_1v).laneCore_0f.order_1f) * 20u;
Value_52 t_10v = among_53(BUFFERS spanOf(word1(t_9v + 7u), word1(t_9v + 7u + 1u)), AT(l_1v).laneCore_0f.sample_2f);
uint index_11v = t_10v.result_0f;
uint nth_12v = t_10v.result_1f;
OrderedSite_56 t_13v = read_57(BUFFERS spanOf(word1(t_9v + 5u), word1(t_9v + 5u + 1u)).at + toUint(index_11v) * 9u);
OrderedSite_56 site_14v = t_13v;
nth_12v = (nth_12v + site_14v.FirstSample_1f);
uint t_15v = (word1(t_9v + 0u + 0u));
uint t_16v = 0u;
uint t_17v = 0u;
AT(l_1v).laneCore_0f.errand_3f = t_15v;
AT(l_1v).laneCore_0f.event_6f = t_16v;
AT(l_1v).laneCore_0f.pending_7f = t_17v;
bool t_18v = splits_19(BUFFERS w_2v);
if (t_18v) {
uint t_19v = ((word1(t_9v + 19u)) + (AT(l_1v).laneCore_0f.sample_2f * (((FEATURES & 1u) != 0u ? word0(w_2v + 333u + 0u) : 0u))));
uint t_20v = 0u;
AT(l_1v).laneCore_0f.path_4f.Sample_0f.Tally_9f = t_19v;
AT(l_1v).split_1f.state_0f = t_20v;
uint t_22v = (((FEATURES & 1u) != 0u ? word0(w_2v + 333u + 0u) : 0u));
for (uint i_21v = 0u; i_21v < t_22v; i_21v++) {
uint i_23v = i_21v;
write_58(BUFFERS parts_6v.at + toUint((AT(l_1v).laneCore_0f.path_4f.Sample_0f.Tally_9f + i_23v)) * 3u, (MAKE(Vec_0) (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f) END));
}
}
bool t_24v = (AT(l_1v).laneCore_0f.errand_3f != 0u);
if (t_24v) {
t_24v = (AT(l_1v).laneCore_0f.errand_3f != 6u);
}
uint t_25v = site_14v.Draw_0f.Count_1f;
uint t_26v = nth_12v;
bool t_27v = t_24v;
uint points_28v = t_25v;
uint point_29v = t_26v;
bool aims_30v = t_27v;
if (aims_30v) {
Pairing_59 t_31v = Pairing_60(ADDRESS(site_14v.Draw_0f));
Pairing_59 pairing_32v = t_31v;
uint t_33v = Of_61(ADDRESS(pairing_32v), point_29v);
nth_12v = t_33v;
} else {
uint t_34v = Origins_62(ADDRESS(site_14v.Draw_0f));
points_28v = t_34v;
uint t_35v = OriginOf_63(ADDRESS(site_14v.Draw_0f), nth_12v, points_28v);
point_29v = t_35v;
}
Hemisphere_33 from_36v = (MAKE(Hemisphere_33) (MAKE(Surface_5) (MAKE(Vec_0) (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f) END), (MAKE(Vec_0) (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f) END), (MAKE(Vec_0) (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f) END), 0u, (MAKE(Vec_2) (0.00000000e+00f), (0.00000000e+00f) END), (0.00000000e+00f) END), (MAKE(Vec_0) (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f) END), (MAKE(Vec_0) (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f) END) END);
pointOf_91(BUFFERS w_2v + 0u, t_9v, ADDRESS(site_14v), points_28v, point_29v, ADDRESS(from_36v.Surface_0f));
Lattice_65 t_37v = Samples_93(ADDRESS(site_14v.Draw_0f));
Lattice_65 samples_38v = t_37v;
Vec_0 t_39v = Point_68(ADDRESS(samples_38v), nth_12v);
random_7v = t_39v;
if (aims_30v) {
Surface_5 t_40v = from_36v.Surface_0f;
Sample_4 t_41v = (MAKE(Sample_4) 0u, (MAKE(Vec_0) (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f) END), 0u, 0u, 4294967295u, (MAKE(Vec_0) (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f) END), (MAKE(Bearing_1) (MAKE(Vec_0) (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f) END), (0.00000000e+00f) END), (0.00000000e+00f), (MAKE(Hit_3) (0.00000000e+00f), (MAKE(Vec_2) (0.00000000e+00f), (0.00000000e+00f) END), 0u END), AT(l_1v).laneCore_0f.path_4f.Sample_0f.Tally_9f END);
AT(l_1v).laneCore_0f.path_4f.From_1f = t_40v;
AT(l_1v).laneCore_0f.path_4f.Sample_0f = t_41v;
uint t_42v = 2u;
uint t_43v = shiftLeft(256u, toUint(AT(l_1v).laneCore_0f.errand_3f));
AT(l_1v).laneCore_0f.phase_0f = t_42v;
AT(l_1v).laneCore_0f.pending_7f = t_43v;
record_49(BUFFERS ADDRESS(AT(l_1v)), t_9v, records_5v, 26u);
return random_7v;
}
if ((((word1(t_9v + 0u + 2u)) & 4u) != 0u)) {
Behind_94(BUFFERS w_2v + 0u, ADDRESS(from_36v.Surface_0f));
}
Orient_37(ADDRESS(from_36v));
if ((AT(l_1v).laneCore_0f.errand_3f == 6u)) {
uint t_44v = KeyOf_95(ADDRESS(site_14v.Draw_0f), nth_12v);
startSweep_97(BUFFERS ADDRESS(AT(l_1v)), t_9v, ADDRESS(from_36v), random_7v, t_44v);
} else {
random_7v.Z_2f = (1.00000000e+00f);
if ((site_14v.Guide_4f != 4294967295u)) {
Vec_0 t_45v = Steer_100(BUFFERS spanOf(word1(t_9v + 15u), word1(t_9v + 15u + 1u)).at + toUint(site_14v.Guide_4f) * 120u, random_7v);
random_7v = t_45v;
}
uint t_46v = KeyOf_95(ADDRESS(site_14v.Draw_0f), nth_12v);
Vec_0 t_47v = Start_103(ADDRESS(AT(l_1v).laneCore_0f.path_4f), index_11v, t_46v, ADDRESS(from_36v), random_7v);
Leave_42(ADDRESS(from_36v.Surface_0f), t_47v, (3.00000001e+38f), ADDRESS(AT(l_1v).laneCore_0f.ray_5f));
AT(l_1v).laneCore_0f.phase_0f = 3u;
}
record_49(BUFFERS ADDRESS(AT(l_1v)), t_9v, records_5v, 2u);
return random_7v;
}
FUNCTION void aimOrLeave_105(CHANGES(Lane_17) l_1v) {
AT(l_1v).laneCore_0f.phase_0f = 2u;
if ((AT(l_1v).laneCore_0f.pending_7f == 0u)) {
AT(l_1v).laneCore_0f.phase_0f = 1u;
}
}
FUNCTION bool fromGlint_106(TAKES_BUFFERS READS(Lane_17) l_1v, uint w_2v) {
bool t_3v = Glossy_21(BUFFERS w_2v + 0u);
bool t_4v = t_3v;
if (t_4v) {
t_4v = (AT(l_1v).laneCore_0f.aim_8f < 8u);
}
return t_4v;
}
FUNCTION Surface_5 receiver_107(TAKES_BUFFERS READS(Lane_17) l_1v, uint w_2v) {
bool t_3v = fromGlint_106(BUFFERS ADDRESS(AT(l_1v)), w_2v);
if (t_3v) {
return AT(l_1v).gloss_2f.glint_0f.Surface_0f;
}
return AT(l_1v).laneCore_0f.path_4f.From_1f;
}
FUNCTION uint source_108(READS(Lane_17) l_1v) {
return (AT(l_1v).laneCore_0f.aim_8f % 8u);
}
FUNCTION Vec_0 RandomPoint_109(CHANGES(Path_6) p_1v) {
float t_2v = random_29(ADDRESS(AT(p_1v)));
float t_3v = random_29(ADDRESS(AT(p_1v)));
float t_4v = random_29(ADDRESS(AT(p_1v)));
return (MAKE(Vec_0) t_2v, t_3v, t_4v END);
}
struct Value_110 { Vec_0 result_0f; float result_1f; uint result_2f; }; NAME_TYPE(Value_110)
struct Value_111 { Vec_0 result_0f; uint result_1f; }; NAME_TYPE(Value_111)
FUNCTION float cosine_112(READS(Surface_5) p_1v, Vec_0 direction_2v) {
float t_3v = Dot_35(direction_2v, AT(p_1v).Normal_1f);
float t_4v = positive_71(t_3v);
return (t_4v + AT(p_1v).Round_5f);
}
FUNCTION Vec_0 inCone_113(Vec_0 axis_1v, float versine_2v, float turn_3v) {
Vec_2 t_4v = onCircle_38(turn_3v);
float t_5v = Sqrt((versine_2v * ((2.00000000e+00f) - versine_2v)));
Vec_2 t_6v = t_4v;
float t_7v = t_5v;
Vec_2 around_8v = t_6v;
float sine_9v = t_7v;
uint t_10v = bitsOf((1.00000000e+00f));
uint t_11v = bitsOf(axis_1v.Z_2f);
float t_12v = fromBits((t_10v | (t_11v & 2147483648u)));
float t_13v = (around_8v.X_0f * sine_9v);
float t_14v = (around_8v.Y_1f * sine_9v);
float t_15v = t_12v;
float x_16v = t_13v;
float y_17v = t_14v;
float sign_18v = t_15v;
float lean_19v = ((axis_1v.X_0f * x_16v) + (axis_1v.Y_1f * y_17v));
float t_20v = Abs(axis_1v.Z_2f);
float bend_21v = (lean_19v / ((1.00000000e+00f) + t_20v));
Vec_0 t_22v = AddScaled_39((MAKE(Vec_0) (x_16v - (axis_1v.X_0f * bend_21v)), (y_17v - (axis_1v.Y_1f * bend_21v)), ((-sign_18v) * lean_19v) END), axis_1v, ((1.00000000e+00f) - versine_2v));
return t_22v;
}
FUNCTION float aim_114(TAKES_BUFFERS uint u_1v, READS(Surface_5) surface_2v, Vec_2 random_3v, CHANGES(Ray_7) shadow_4v) {
if (((word0(u_1v + 8u)) != 0u)) {
Hemisphere_33 over_5v = (MAKE(Hemisphere_33) (MAKE(Surface_5) (MAKE(Vec_0) (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f) END), (MAKE(Vec_0) (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f) END), (MAKE(Vec_0) (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f) END), 0u, (MAKE(Vec_2) (0.00000000e+00f), (0.00000000e+00f) END), (0.00000000e+00f) END), (MAKE(Vec_0) (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f) END), (MAKE(Vec_0) (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f) END) END);
Vec_0 t_6v = AT(surface_2v).Normal_1f;
Vec_0 t_7v = AT(surface_2v).Plane_2f;
float t_8v = AT(surface_2v).Round_5f;
over_5v.Surface_0f.Normal_1f = t_6v;
over_5v.Surface_0f.Plane_2f = t_7v;
over_5v.Surface_0f.Round_5f = t_8v;
Orient_37(ADDRESS(over_5v));
Vec_0 t_9v = Direction_41(ADDRESS(over_5v), random_3v.X_0f, random_3v.Y_1f);
Leave_42(ADDRESS(AT(surface_2v)), t_9v, (0.00000000e+00f), ADDRESS(AT(shadow_4v)));
return (1.00000000e+00f);
}
if ((fromBits(word0(u_1v + 7u)) == (0.00000000e+00f))) {
Leave_42(ADDRESS(AT(surface_2v)), read_79(BUFFERS u_1v + 0u), (3.00000001e+38f), ADDRESS(AT(shadow_4v)));
float t_10v = cosine_112(ADDRESS(AT(surface_2v)), read_79(BUFFERS u_1v + 0u));
return t_10v;
}
Vec_0 t_11v = inCone_113(read_79(BUFFERS u_1v + 0u), (fromBits(word0(u_1v + 7u)) * random_3v.X_0f), random_3v.Y_1f);
Vec_0 direction_12v = t_11v;
Leave_42(ADDRESS(AT(surface_2v)), direction_12v, (3.00000001e+38f), ADDRESS(AT(shadow_4v)));
float t_13v = cosine_112(ADDRESS(AT(surface_2v)), direction_12v);
return ((t_13v * (2.00000000e+00f)) / ((2.00000000e+00f) - fromBits(word0(u_1v + 7u))));
}
FUNCTION float Sum_115(Vec_0 a_1v) {
return ((a_1v.X_0f + a_1v.Y_1f) + a_1v.Z_2f);
}
FUNCTION Value_111 sampleSuns_116(TAKES_BUFFERS uint s_1v, READS(Surface_5) surface_2v, Vec_0 random_3v, CHANGES(Ray_7) shadow_4v) {
Vec_0 light_5v = (MAKE(Vec_0) (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f) END);
uint picked_6v = 0u;
if ((toInt(spanOf(word0(s_1v + 276u), word0(s_1v + 276u + 1u)).count) == 1)) {
float t_7v = aim_114(BUFFERS spanOf(word0(s_1v + 276u), word0(s_1v + 276u + 1u)).at + 0u * 9u, ADDRESS(AT(surface_2v)), (MAKE(Vec_2) random_3v.X_0f, random_3v.Y_1f END), ADDRESS(AT(shadow_4v)));
Vec_0 t_8v = Scale_30(read_79(BUFFERS spanOf(word0(s_1v + 276u), word0(s_1v + 276u + 1u)).at + 0u * 9u + 3u), t_7v);
return (MAKE(Value_111) t_8v, 0u END);
}
Ray_7 offer_9v = (MAKE(Ray_7) (MAKE(Vec_0) (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f) END), (0.00000000e+00f), (MAKE(Vec_0) (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f) END), (0.00000000e+00f), 0u END);
float total_10v = (0.00000000e+00f);
float pickedWeight_11v = (0.00000000e+00f);
Span t_13v = spanOf(word0(s_1v + 276u), word0(s_1v + 276u + 1u));
for (int i_12v = 0; i_12v < toInt(t_13v.count); i_12v++) {
int i_14v = i_12v;
float t_15v = aim_114(BUFFERS spanOf(word0(s_1v + 276u), word0(s_1v + 276u + 1u)).at + toUint(i_14v) * 9u, ADDRESS(AT(surface_2v)), (MAKE(Vec_2) random_3v.Y_1f, random_3v.Z_2f END), ADDRESS(offer_9v));
Vec_0 t_16v = Scale_30(read_79(BUFFERS spanOf(word0(s_1v + 276u), word0(s_1v + 276u + 1u)).at + toUint(i_14v) * 9u + 3u), t_15v);
Vec_0 offered_17v = t_16v;
float t_18v = Sum_115(offered_17v);
float weight_19v = t_18v;
if ((weight_19v <= (0.00000000e+00f))) {
continue;
}
if (((word0(spanOf(word0(s_1v + 276u), word0(s_1v + 276u + 1u)).at + 0u * 9u + 8u)) != 0u)) {
weight_19v = (1.00000000e+00f);
}
total_10v = (total_10v + weight_19v);
float share_20v = (weight_19v / total_10v);
if ((random_3v.X_0f < share_20v)) {
float t_21v = Smaller_26((random_3v.X_0f / share_20v), (9.99999940e-01f));
Vec_0 t_22v = offered_17v;
uint t_23v = toUint(i_14v);
float t_24v = weight_19v;
float t_25v = t_21v;
light_5v = t_22v;
picked_6v = t_23v;
pickedWeight_11v = t_24v;
random_3v.X_0f = t_25v;
Leave_42(ADDRESS(AT(surface_2v)), offer_9v.Direction_2f, offer_9v.Far_3f, ADDRESS(AT(shadow_4v)));
} else {
random_3v.X_0f = ((random_3v.X_0f - share_20v) / ((1.00000000e+00f) - share_20v));
}
}
Vec_0 t_26v = Scale_30(light_5v, (total_10v / (pickedWeight_11v + (2.00000001e-38f))));
return (MAKE(Value_111) t_26v, picked_6v END);
}
FUNCTION bool hasLamps_117(TAKES_BUFFERS uint s_1v) {
return (toInt(spanOf(word0(s_1v + 278u), ((FEATURES & 8u) != 0u ? word0(s_1v + 278u + 1u) : 0u)).count) > 0);
}
struct Value_118 { Vec_0 result_0f; float result_1f; }; NAME_TYPE(Value_118)
FUNCTION float fraction_119(float x_1v) {
float t_2v = Abs(x_1v);
float t_3v = Smaller_26(t_2v, (8.38860800e+06f));
float size_4v = t_3v;
float part_5v = (size_4v - toFloat(toInt(size_4v)));
if ((x_1v < (0.00000000e+00f))) {
return ((1.00000000e+00f) - part_5v);
}
return part_5v;
}
FUNCTION Value_118 sample_120(TAKES_BUFFERS uint k_1v, READS(Surface_5) surface_2v, Vec_0 random_3v, CHANGES(Ray_7) shadow_4v) {
Vec_0 radiance_5v = (MAKE(Vec_0) (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f) END);
float density_6v = (0.00000000e+00f);
uint picks_7v = toUint(toInt(spanOf(word0(k_1v + 4u), word0(k_1v + 4u + 1u)).count));
uint t_8v = min(toUint(toInt((random_3v.X_0f * toFloat(picks_7v)))), (picks_7v - 1u));
uint index_9v = (word0(spanOf(word0(k_1v + 4u), word0(k_1v + 4u + 1u)).at + toUint(t_8v) * 1u));
float t_10v = fraction_119((((toFloat((index_9v % (word0(k_1v + 0u)))) + random_3v.Y_1f) / toFloat((word0(k_1v + 0u)))) + fromBits(word0(k_1v + 6u))));
Vec_2 t_11v = onCircle_38(t_10v);
Vec_2 around_12v = t_11v;
Vec_2 t_13v = onCircle_38(((toFloat((index_9v / (word0(k_1v + 0u)))) + random_3v.Z_2f) / toFloat((2u * (word0(k_1v + 1u))))));
Vec_2 down_14v = t_13v;
Vec_0 direction_15v = (MAKE(Vec_0) ((-around_12v.X_0f) * down_14v.Y_1f), down_14v.X_0f, ((-around_12v.Y_1f) * down_14v.Y_1f) END);
Leave_42(ADDRESS(AT(surface_2v)), direction_15v, (3.00000001e+38f), ADDRESS(AT(shadow_4v)));
uint t_16v = spanOf(word0(k_1v + 2u), word0(k_1v + 2u + 1u)).at + toUint(index_9v) * 4u;
float t_17v = Abs(down_14v.Y_1f);
return (MAKE(Value_118) read_79(BUFFERS t_16v + 0u), (fromBits(word0(t_16v + 3u)) / (t_17v + (9.99999972e-10f))) END);
}
struct Descent_121 { uint Node_0f; float Chance_1f; float Random_2f; }; NAME_TYPE(Descent_121)
FUNCTION Descent_121 StartDescent_122(TAKES_BUFFERS uint s_1v, uint source_2v, float random_3v) {
if ((source_2v == 4u)) {
return (MAKE(Descent_121) (word0(s_1v + 298u)), (1.00000000e+00f), random_3v END);
}
return (MAKE(Descent_121) 0u, (1.00000000e+00f), random_3v END);
}
struct Value_123 { uint result_0f; float result_1f; float result_2f; }; NAME_TYPE(Value_123)
FUNCTION bool isRemote_124(TAKES_BUFFERS uint n_1v, READS(Surface_5) surface_2v) {
Vec_0 t_3v = Sub_81(read_79(BUFFERS n_1v + 0u), AT(surface_2v).Origin_0f);
Vec_0 toward_4v = t_3v;
float t_5v = Dot_35(toward_4v, toward_4v);
return (t_5v > fromBits(word0(n_1v + 15u)));
}
FUNCTION float importance_125(TAKES_BUFFERS uint n_1v, READS(Surface_5) surface_2v) {
Vec_0 t_3v = Sub_81(read_79(BUFFERS n_1v + 0u), AT(surface_2v).Origin_0f);
Vec_0 toward_4v = t_3v;
float t_5v = Dot_35(toward_4v, toward_4v);
float squared_6v = (t_5v + (9.99999968e-21f));
float t_7v = Sqrt(squared_6v);
float distance_8v = t_7v;
float t_9v = Dot_35(toward_4v, AT(surface_2v).Normal_1f);
float received_10v = ((t_9v + fromBits(word0(n_1v + 3u))) + (AT(surface_2v).Round_5f * distance_8v));
float t_11v = Dot_35(toward_4v, read_79(BUFFERS n_1v + 4u));
float sent_12v = (((((2.00000000e+00f) * fromBits(word0(n_1v + 3u))) - t_11v) + (fromBits(word0(n_1v + 7u)) * distance_8v)) * fromBits(word0(n_1v + 8u)));
bool t_13v = (distance_8v > fromBits(word0(n_1v + 9u)));
if (!t_13v) {
t_13v = (received_10v <= (0.00000000e+00f));
}
bool t_14v = t_13v;
if (!t_14v) {
t_14v = (sent_12v <= (0.00000000e+00f));
}
if (t_14v) {
return (0.00000000e+00f);
}
float t_15v = minFloat(received_10v, distance_8v);
float t_16v = minFloat(sent_12v, distance_8v);
return ((fromBits(word0(n_1v + 10u)) * ((t_15v * t_16v) / squared_6v)) / (squared_6v + ((fromBits(word0(n_1v + 3u)) * fromBits(word0(n_1v + 3u))) * (2.50000000e-01f))));
}
FUNCTION float decayOf_126(TAKES_BUFFERS uint s_1v, uint index_2v, READS(Surface_5) surface_3v) {
uint t_4v = spanOf(word0(s_1v + 280u), word0(s_1v + 280u + 1u)).at + toUint(index_2v) * 16u;
uint t_5v = spanOf(word0(s_1v + 282u), word0(s_1v + 282u + 1u)).at + toUint(index_2v) * 4u;
uint t_6v = t_4v;
uint t_7v = t_5v;
Vec_0 t_8v = Sub_81(read_79(BUFFERS t_6v + 0u), AT(surface_3v).Origin_0f);
Vec_0 toward_9v = t_8v;
float t_10v = Dot_35(toward_9v, toward_9v);
float t_11v = Sqrt(((t_10v + ((fromBits(word0(t_6v + 3u)) * fromBits(word0(t_6v + 3u))) * (2.50000000e-01f))) + (9.99999994e-09f)));
float distance_12v = t_11v;
return (((fromBits(word0(t_7v + 0u * 1u)) / distance_12v) + fromBits(word0(t_7v + 1u * 1u))) + ((fromBits(word0(t_7v + 2u * 1u)) + (fromBits(word0(t_7v + 3u * 1u)) * distance_12v)) * distance_12v));
}
FUNCTION uint MaterialOf_127(TAKES_BUFFERS uint s_1v, uint triangle_2v) {
return spanOf(word0(s_1v + 4u), word0(s_1v + 4u + 1u)).at + toUint((word0(spanOf(word0(s_1v + 2u), word0(s_1v + 2u + 1u)).at + toUint(triangle_2v) * 4u + 3u))) * 30u;
}
FUNCTION bool glowsAround_128(TAKES_BUFFERS uint s_1v, uint node_2v, READS(Surface_5) surface_3v) {
bool t_4v = (AT(surface_3v).Triangle_3f >= toUint(toInt(spanOf(word0(s_1v + 292u), word0(s_1v + 292u + 1u)).count)));
if (!t_4v) {
uint t_5v = MaterialOf_127(BUFFERS s_1v, AT(surface_3v).Triangle_3f);
t_4v = (((word0(t_5v + 9u)) & 2u) == 0u);
}
if (t_4v) {
return false;
}
uint lamp_6v = (word0(spanOf(word0(s_1v + 292u), word0(s_1v + 292u + 1u)).at + toUint(AT(surface_3v).Triangle_3f) * 1u));
bool t_7v = (lamp_6v != 4294967295u);
if (t_7v) {
t_7v = (((word0(spanOf(word0(s_1v + 278u), ((FEATURES & 8u) != 0u ? word0(s_1v + 278u + 1u) : 0u)).at + toUint(lamp_6v) * 24u + 6u)) - (word0(node_2v + 11u))) < (word0(node_2v + 12u)));
}
return t_7v;
}
FUNCTION float firstShare_129(TAKES_BUFFERS uint s_1v, uint node_2v, READS(Surface_5) surface_3v) {
float t_4v = importance_125(BUFFERS spanOf(word0(s_1v + 280u), word0(s_1v + 280u + 1u)).at + toUint((word0(node_2v + 13u))) * 16u, ADDRESS(AT(surface_3v)));
float t_5v = importance_125(BUFFERS spanOf(word0(s_1v + 280u), word0(s_1v + 280u + 1u)).at + toUint(((word0(node_2v + 13u)) + 1u)) * 16u, ADDRESS(AT(surface_3v)));
float t_6v = t_4v;
float t_7v = t_5v;
float first_8v = t_6v;
float second_9v = t_7v;
if (((word0(node_2v + 13u)) < toUint(toInt(spanOf(word0(s_1v + 282u), word0(s_1v + 282u + 1u)).count)))) {
float t_10v = decayOf_126(BUFFERS s_1v, (word0(node_2v + 13u)), ADDRESS(AT(surface_3v)));
float t_11v = decayOf_126(BUFFERS s_1v, ((word0(node_2v + 13u)) + 1u), ADDRESS(AT(surface_3v)));
float t_12v = (first_8v * t_10v);
float t_13v = (second_9v * t_11v);
first_8v = t_12v;
second_9v = t_13v;
}
if (((first_8v + second_9v) <= (0.00000000e+00f))) {
return (-1.00000000e+00f);
}
float share_14v = (first_8v / (first_8v + second_9v));
bool t_15v = (first_8v > (0.00000000e+00f));
if (t_15v) {
t_15v = (second_9v > (0.00000000e+00f));
}
bool t_16v = t_15v;
if (t_16v) {
bool t_17v = glowsAround_128(BUFFERS s_1v, node_2v, ADDRESS(AT(surface_3v)));
t_16v = t_17v;
}
if (t_16v) {
float t_18v = Larger_70(share_14v, (3.00000012e-01f));
float t_19v = Smaller_26(t_18v, (6.99999988e-01f));
return t_19v;
}
return share_14v;
}
FUNCTION bool Descend_130(TAKES_BUFFERS uint s_1v, CHANGES(Descent_121) d_2v, READS(Surface_5) surface_3v) {
uint t_4v = spanOf(word0(s_1v + 280u), word0(s_1v + 280u + 1u)).at + toUint(AT(d_2v).Node_0f) * 16u;
bool t_5v = ((word0(t_4v + 13u)) == 0u);
if (!t_5v) {
t_5v = (AT(d_2v).Chance_1f == (0.00000000e+00f));
}
bool t_6v = t_5v;
if (!t_6v) {
bool t_7v = isRemote_124(BUFFERS t_4v, ADDRESS(AT(surface_3v)));
t_6v = t_7v;
}
if (t_6v) {
return false;
}
float t_8v = firstShare_129(BUFFERS s_1v, t_4v, ADDRESS(AT(surface_3v)));
float share_9v = t_8v;
if ((share_9v < (0.00000000e+00f))) {
AT(d_2v).Chance_1f = (0.00000000e+00f);
return false;
}
uint t_10v = bitsOf((AT(d_2v).Random_2f - share_9v));
uint second_11v = ((~t_10v) >> 31);
float t_12v = Abs((toFloat(toInt(second_11v)) - share_9v));
float taken_13v = t_12v;
float t_14v = minFloat(((AT(d_2v).Random_2f - (toFloat(toInt(second_11v)) * share_9v)) / taken_13v), (9.99999940e-01f));
uint t_15v = ((word0(t_4v + 13u)) + second_11v);
float t_16v = (AT(d_2v).Chance_1f * taken_13v);
float t_17v = t_14v;
AT(d_2v).Node_0f = t_15v;
AT(d_2v).Chance_1f = t_16v;
AT(d_2v).Random_2f = t_17v;
return true;
}
FUNCTION Value_123 pickLamp_131(TAKES_BUFFERS uint s_1v, READS(Surface_5) surface_2v, CHANGES(Descent_121) d_3v) {
uint lamp_4v = 0u;
float chance_5v = (0.00000000e+00f);
float rest_6v = (0.00000000e+00f);
bool going_7v = true;
for (;;) {
if (!going_7v) break;
bool t_8v = Descend_130(BUFFERS s_1v, ADDRESS(AT(d_3v)), ADDRESS(AT(surface_2v)));
going_7v = t_8v;
}
uint t_9v = spanOf(word0(s_1v + 280u), word0(s_1v + 280u + 1u)).at + toUint(AT(d_3v).Node_0f) * 16u;
if (((word0(t_9v + 13u)) == 0u)) {
return (MAKE(Value_123) (word0(t_9v + 14u)), AT(d_3v).Chance_1f, AT(d_3v).Random_2f END);
}
float place_10v = (AT(d_3v).Random_2f * toFloat((word0(t_9v + 12u))));
uint t_11v = min(toUint(toInt(place_10v)), ((word0(t_9v + 12u)) - 1u));
uint whole_12v = t_11v;
lamp_4v = (word0(spanOf(word0(s_1v + 290u), word0(s_1v + 290u + 1u)).at + toUint(((word0(t_9v + 11u)) + whole_12v)) * 1u));
float picks_13v = toFloat((word0(spanOf(word0(s_1v + 278u), ((FEATURES & 8u) != 0u ? word0(s_1v + 278u + 1u) : 0u)).at + toUint(lamp_4v) * 24u + 7u)));
rest_6v = ((toFloat((((word0(t_9v + 11u)) + whole_12v) - (word0(spanOf(word0(s_1v + 278u), ((FEATURES & 8u) != 0u ? word0(s_1v + 278u + 1u) : 0u)).at + toUint(lamp_4v) * 24u + 6u)))) + (place_10v - toFloat(whole_12v))) / picks_13v);
float t_14v = Smaller_26(rest_6v, (9.99999940e-01f));
return (MAKE(Value_123) lamp_4v, ((AT(d_3v).Chance_1f * picks_13v) / toFloat((word0(t_9v + 12u)))), t_14v END);
}
struct sight_132 { Vec_0 direction_0f; float distance_1f; float cosine_2f; float area_3f; }; NAME_TYPE(sight_132)
FUNCTION void aimAt_133(TAKES_BUFFERS uint s_1v, uint triangle_2v, Vec_2 at_3v, READS(Surface_5) surface_4v, CHANGES(Ray_7) shadow_5v, CHANGES(sight_132) view_6v) {
Value_76 t_7v = Corners_80(BUFFERS s_1v, triangle_2v);
Vec_0 a_8v = t_7v.result_0f;
Vec_0 b_9v = t_7v.result_1f;
Vec_0 c_10v = t_7v.result_2f;
Vec_0 t_11v = Sub_81(b_9v, a_8v);
Vec_0 t_12v = Sub_81(c_10v, a_8v);
Vec_0 t_13v = Cross_34(t_11v, t_12v);
Vec_0 cross_14v = t_13v;
Vec_0 t_15v = Blend_88(a_8v, b_9v, c_10v, at_3v);
Vec_0 t_16v = Sub_81(t_15v, AT(surface_4v).Origin_0f);
Vec_0 toLamp_17v = t_16v;
float t_18v = Dot_35(toLamp_17v, toLamp_17v);
float t_19v = Sqrt((t_18v + (2.00000001e-38f)));
float t_20v = Dot_35(cross_14v, cross_14v);
float t_21v = Sqrt((t_20v + (2.00000001e-38f)));
float t_22v = t_19v;
float t_23v = t_21v;
float distance_24v = t_22v;
float doubleArea_25v = t_23v;
Vec_0 t_26v = Scale_30(toLamp_17v, ((1.00000000e+00f) / distance_24v));
Vec_0 direction_27v = t_26v;
float t_28v = Dot_35(direction_27v, cross_14v);
Vec_0 t_29v = direction_27v;
float t_30v = distance_24v;
float t_31v = ((-t_28v) / doubleArea_25v);
float t_32v = (doubleArea_25v / (2.00000000e+00f));
AT(view_6v).direction_0f = t_29v;
AT(view_6v).distance_1f = t_30v;
AT(view_6v).cosine_2f = t_31v;
AT(view_6v).area_3f = t_32v;
Vec_0 t_33v = Sub_81(b_9v, a_8v);
Vec_0 t_34v = Abs_82(t_33v);
float t_35v = Largest_25(t_34v);
Vec_0 t_36v = Sub_81(c_10v, a_8v);
Vec_0 t_37v = Abs_82(t_36v);
float t_38v = Largest_25(t_37v);
float t_39v = Larger_70(t_35v, t_38v);
float size_40v = t_39v;
Vec_0 t_41v = Abs_82(a_8v);
float t_42v = Largest_25(t_41v);
float t_43v = roundingNear_83((t_42v + distance_24v), size_40v);
float t_44v = Abs(AT(view_6v).cosine_2f);
float stray_45v = ((t_43v + (((((4.76837158e-07f) * size_40v) * size_40v) * size_40v) / doubleArea_25v)) / (t_44v + (2.00000001e-38f)));
float t_46v = Smaller_26(stray_45v, (distance_24v / (6.40000000e+01f)));
Leave_42(ADDRESS(AT(surface_4v)), direction_27v, (distance_24v - t_46v), ADDRESS(AT(shadow_5v)));
}
FUNCTION bool Shows_134(TAKES_BUFFERS uint m_1v, uint face_2v) {
bool t_3v = ((face_2v & 1u) == 0u);
if (!t_3v) {
t_3v = (((word0(m_1v + 9u)) & 1u) != 0u);
}
return t_3v;
}
struct Color_135 { Vec_0 RGB_0f; float Alpha_1f; }; NAME_TYPE(Color_135)
struct Value_136 { uint items[2]; }; NAME_TYPE(Value_136)
struct Texture_137 { uint First_0f; uint Width_1f; uint Height_2f; uint Slot_3f; Vec_0 U_4f; Vec_0 V_5f; uint WrapU_6f; uint WrapV_7f; uint Flags_8f; uint White_9f; Value_136 t_10f; }; NAME_TYPE(Texture_137)
FUNCTION Texture_137 read_138(TAKES_BUFFERS uint at) { Texture_137 v; Quad q; q = quad0(at + 0u); v.First_0f = (q.x); v.Width_1f = (q.y); v.Height_2f = (q.z); v.Slot_3f = (q.w); q = quad0(at + 4u); v.U_4f.X_0f = fromBits(q.x); v.U_4f.Y_1f = fromBits(q.y); v.U_4f.Z_2f = fromBits(q.z); v.V_5f.X_0f = fromBits(q.w); q = quad0(at + 8u); v.V_5f.Y_1f = fromBits(q.x); v.V_5f.Z_2f = fromBits(q.y); v.WrapU_6f = (q.z); v.WrapV_7f = (q.w); q = quad0(at + 12u); v.Flags_8f = (q.x); v.White_9f = (q.y); v.t_10f.items[0] = (q.z); v.t_10f.items[1] = (q.w); return v; }
FUNCTION Vec_2 read_139(TAKES_BUFFERS uint at) { Vec_2 v; Quad q; v.X_0f = fromBits(word0(at + 0u)); v.Y_1f = fromBits(word0(at + 1u)); return v; }
FUNCTION Vec_2 Blend_140(Vec_2 a_1v, Vec_2 b_2v, Vec_2 c_3v, Vec_2 at_4v) {
return (MAKE(Vec_2) ((a_1v.X_0f + ((b_2v.X_0f - a_1v.X_0f) * at_4v.X_0f)) + ((c_3v.X_0f - a_1v.X_0f) * at_4v.Y_1f)), ((a_1v.Y_1f + ((b_2v.Y_1f - a_1v.Y_1f) * at_4v.X_0f)) + ((c_3v.Y_1f - a_1v.Y_1f) * at_4v.Y_1f)) END);
}
FUNCTION Vec_2 InImage_141(TAKES_BUFFERS uint s_1v, READS(Texture_137) t_2v, uint triangle_3v, Vec_2 at_4v) {
Span t_5v = spanOf(spanOf(word0(s_1v + 12u), word0(s_1v + 12u + 1u)).at + toUint((AT(t_2v).Slot_3f * toUint(toInt(spanOf(word0(s_1v + 0u), word0(s_1v + 0u + 1u)).count)))) * 2u, spanOf(word0(s_1v + 12u), word0(s_1v + 12u + 1u)).count - toUint((AT(t_2v).Slot_3f * toUint(toInt(spanOf(word0(s_1v + 0u), word0(s_1v + 0u + 1u)).count)))));
Span t_6v = t_5v;
Vec_2 t_7v = Blend_140(read_139(BUFFERS t_6v.at + toUint((word0(triangle_3v + 0u))) * 2u), read_139(BUFFERS t_6v.at + toUint((word0(triangle_3v + 1u))) * 2u), read_139(BUFFERS t_6v.at + toUint((word0(triangle_3v + 2u))) * 2u), at_4v);
Vec_2 uv_8v = t_7v;
return (MAKE(Vec_2) (((AT(t_2v).U_4f.X_0f * uv_8v.X_0f) + (AT(t_2v).U_4f.Y_1f * uv_8v.Y_1f)) + AT(t_2v).U_4f.Z_2f), (((AT(t_2v).V_5f.X_0f * uv_8v.X_0f) + (AT(t_2v).V_5f.Y_1f * uv_8v.Y_1f)) + AT(t_2v).V_5f.Z_2f) END);
}
FUNCTION float wrap_142(float x_1v, uint mode_2v) {
bool t_3v = (x_1v >= (0.00000000e+00f));
if (t_3v) {
t_3v = (x_1v < (1.00000000e+00f));
}
if (t_3v) {
return x_1v;
}
uint t_4v = mode_2v;
bool t_5v = false;
{
t_5v = (t_4v == 0u);
}
if (t_5v) {
float t_6v = fraction_119(x_1v);
x_1v = t_6v;
} else {
bool t_7v = false;
{
t_7v = (t_4v == 2u);
}
if (t_7v) {
float t_8v = fraction_119((x_1v / (2.00000000e+00f)));
float t_9v = Abs(((1.00000000e+00f) - ((2.00000000e+00f) * t_8v)));
x_1v = ((1.00000000e+00f) - t_9v);
} else {
}
}
float t_10v = saturate_72(x_1v);
return t_10v;
}
FUNCTION Color_135 texel_143(TAKES_BUFFERS uint s_1v, READS(Texture_137) t_2v, uint x_3v, uint y_4v) {
uint rgba_5v = ((word0(spanOf(word0(s_1v + 18u), word0(s_1v + 18u + 1u)).at + toUint(((AT(t_2v).First_0f + (y_4v * AT(t_2v).Width_1f)) + x_3v)) * 1u)) | AT(t_2v).White_9f);
uint t_6v = (rgba_5v & 255u);
uint t_7v = ((rgba_5v >> 8) & 255u);
uint t_8v = ((rgba_5v >> 16) & 255u);
float t_9v = (toFloat((rgba_5v >> 24)) / (2.55000000e+02f));
uint r_10v = t_6v;
uint g_11v = t_7v;
uint b_12v = t_8v;
float alpha_13v = t_9v;
if (((AT(t_2v).Flags_8f & 1u) != 0u)) {
return (MAKE(Color_135) (MAKE(Vec_0) fromBits(word0(s_1v + 20u + toUint(r_10v) * 1u)), fromBits(word0(s_1v + 20u + toUint(g_11v) * 1u)), fromBits(word0(s_1v + 20u + toUint(b_12v) * 1u)) END), alpha_13v END);
}
return (MAKE(Color_135) (MAKE(Vec_0) (toFloat(r_10v) / (2.55000000e+02f)), (toFloat(g_11v) / (2.55000000e+02f)), (toFloat(b_12v) / (2.55000000e+02f)) END), alpha_13v END);
}
struct Value_144 { uint result_0f; uint result_1f; float result_2f; }; NAME_TYPE(Value_144)
FUNCTION Value_144 between_145(float x_1v, uint size_2v, uint mode_3v) {
uint before_4v = 0u;
uint after_5v = 0u;
float weight_6v = (0.00000000e+00f);
after_5v = toUint(toInt((x_1v + (5.00000000e-01f))));
weight_6v = ((x_1v + (5.00000000e-01f)) - toFloat(toInt(after_5v)));
bool t_7v = (mode_3v == 0u);
if (t_7v) {
bool t_8v = (after_5v == 0u);
if (!t_8v) {
t_8v = (after_5v == size_2v);
}
t_7v = t_8v;
}
if (t_7v) {
return (MAKE(Value_144) (size_2v - 1u), 0u, weight_6v END);
}
uint t_9v = max(after_5v, 1u);
uint t_10v = min(after_5v, (size_2v - 1u));
return (MAKE(Value_144) (t_9v - 1u), t_10v, weight_6v END);
}
FUNCTION float bilinear_146(float a_1v, float b_2v, float c_3v, float d_4v, float across_5v, float down_6v) {
float t_7v = (a_1v + ((b_2v - a_1v) * across_5v));
float t_8v = (c_3v + ((d_4v - c_3v) * across_5v));
float above_9v = t_7v;
float below_10v = t_8v;
return (above_9v + ((below_10v - above_9v) * down_6v));
}
FUNCTION Color_135 Read_147(TAKES_BUFFERS uint s_1v, READS(Texture_137) t_2v, Vec_2 point_3v) {
float t_4v = wrap_142(point_3v.X_0f, AT(t_2v).WrapU_6f);
float t_5v = wrap_142(point_3v.Y_1f, AT(t_2v).WrapV_7f);
float t_6v = (t_4v * toFloat(AT(t_2v).Width_1f));
float t_7v = (t_5v * toFloat(AT(t_2v).Height_2f));
float x_8v = t_6v;
float y_9v = t_7v;
Color_135 nearest_10v = (MAKE(Color_135) (MAKE(Vec_0) (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f) END), (0.00000000e+00f) END);
if (((AT(t_2v).Flags_8f & 6u) != 2u)) {
uint t_11v = min(toUint(toInt(x_8v)), (AT(t_2v).Width_1f - 1u));
uint t_12v = min(toUint(toInt(y_9v)), (AT(t_2v).Height_2f - 1u));
Color_135 t_13v = texel_143(BUFFERS s_1v, ADDRESS(AT(t_2v)), t_11v, t_12v);
nearest_10v = t_13v;
}
if (((AT(t_2v).Flags_8f & 2u) == 0u)) {
return nearest_10v;
}
Value_144 t_14v = between_145(x_8v, AT(t_2v).Width_1f, AT(t_2v).WrapU_6f);
uint left_15v = t_14v.result_0f;
uint right_16v = t_14v.result_1f;
float across_17v = t_14v.result_2f;
Value_144 t_18v = between_145(y_9v, AT(t_2v).Height_2f, AT(t_2v).WrapV_7f);
uint top_19v = t_18v.result_0f;
uint bottom_20v = t_18v.result_1f;
float down_21v = t_18v.result_2f;
Span t_22v = spanOf(word0(s_1v + 18u), word0(s_1v + 18u + 1u));
uint t_23v = (AT(t_2v).First_0f + (top_19v * AT(t_2v).Width_1f));
uint t_24v = (AT(t_2v).First_0f + (bottom_20v * AT(t_2v).Width_1f));
Span t_25v = t_22v;
uint above_26v = t_23v;
uint below_27v = t_24v;
uint t_28v = ((word0(t_25v.at + toUint((above_26v + left_15v)) * 1u)) | AT(t_2v).White_9f);
uint t_29v = ((word0(t_25v.at + toUint((above_26v + right_16v)) * 1u)) | AT(t_2v).White_9f);
uint t_30v = ((word0(t_25v.at + toUint((below_27v + left_15v)) * 1u)) | AT(t_2v).White_9f);
uint t_31v = ((word0(t_25v.at + toUint((below_27v + right_16v)) * 1u)) | AT(t_2v).White_9f);
uint a_32v = t_28v;
uint b_33v = t_29v;
uint c_34v = t_30v;
uint d_35v = t_31v;
float alpha_36v = (toFloat((a_32v >> 24)) / (2.55000000e+02f));
if ((((((a_32v ^ b_33v) | (a_32v ^ c_34v)) | (a_32v ^ d_35v)) >> 24) != 0u)) {
float t_37v = bilinear_146(toFloat((a_32v >> 24)), toFloat((b_33v >> 24)), toFloat((c_34v >> 24)), toFloat((d_35v >> 24)), across_17v, down_21v);
alpha_36v = (t_37v / (2.55000000e+02f));
}
if (((AT(t_2v).Flags_8f & 4u) != 0u)) {
return (MAKE(Color_135) nearest_10v.RGB_0f, alpha_36v END);
}
if (((AT(t_2v).Flags_8f & 1u) != 0u)) {
float t_38v = bilinear_146(fromBits(word0(s_1v + 20u + toUint((a_32v & 255u)) * 1u)), fromBits(word0(s_1v + 20u + toUint((b_33v & 255u)) * 1u)), fromBits(word0(s_1v + 20u + toUint((c_34v & 255u)) * 1u)), fromBits(word0(s_1v + 20u + toUint((d_35v & 255u)) * 1u)), across_17v, down_21v);
float t_39v = bilinear_146(fromBits(word0(s_1v + 20u + toUint(((a_32v >> 8) & 255u)) * 1u)), fromBits(word0(s_1v + 20u + toUint(((b_33v >> 8) & 255u)) * 1u)), fromBits(word0(s_1v + 20u + toUint(((c_34v >> 8) & 255u)) * 1u)), fromBits(word0(s_1v + 20u + toUint(((d_35v >> 8) & 255u)) * 1u)), across_17v, down_21v);
float t_40v = bilinear_146(fromBits(word0(s_1v + 20u + toUint(((a_32v >> 16) & 255u)) * 1u)), fromBits(word0(s_1v + 20u + toUint(((b_33v >> 16) & 255u)) * 1u)), fromBits(word0(s_1v + 20u + toUint(((c_34v >> 16) & 255u)) * 1u)), fromBits(word0(s_1v + 20u + toUint(((d_35v >> 16) & 255u)) * 1u)), across_17v, down_21v);
return (MAKE(Color_135) (MAKE(Vec_0) t_38v, t_39v, t_40v END), alpha_36v END);
}
float t_41v = bilinear_146(toFloat((a_32v & 255u)), toFloat((b_33v & 255u)), toFloat((c_34v & 255u)), toFloat((d_35v & 255u)), across_17v, down_21v);
float t_42v = bilinear_146(toFloat(((a_32v >> 8) & 255u)), toFloat(((b_33v >> 8) & 255u)), toFloat(((c_34v >> 8) & 255u)), toFloat(((d_35v >> 8) & 255u)), across_17v, down_21v);
float t_43v = bilinear_146(toFloat(((a_32v >> 16) & 255u)), toFloat(((b_33v >> 16) & 255u)), toFloat(((c_34v >> 16) & 255u)), toFloat(((d_35v >> 16) & 255u)), across_17v, down_21v);
return (MAKE(Color_135) (MAKE(Vec_0) (t_41v / (2.55000000e+02f)), (t_42v / (2.55000000e+02f)), (t_43v / (2.55000000e+02f)) END), alpha_36v END);
}
FUNCTION Color_135 lookUp_148(TAKES_BUFFERS uint s_1v, uint texture_2v, uint triangle_3v, Vec_2 at_4v) {
if ((toInt(spanOf(word0(s_1v + 16u), ((FEATURES & 16u) != 0u ? word0(s_1v + 16u + 1u) : 0u)).count) == 0)) {
return (MAKE(Color_135) (MAKE(Vec_0) (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f) END), (0.00000000e+00f) END);
}
Texture_137 t_5v = read_138(BUFFERS spanOf(word0(s_1v + 16u), ((FEATURES & 16u) != 0u ? word0(s_1v + 16u + 1u) : 0u)).at + toUint(texture_2v) * 16u);
Vec_2 t_6v = InImage_141(BUFFERS s_1v, ADDRESS(t_5v), triangle_3v, at_4v);
Color_135 t_7v = Read_147(BUFFERS s_1v, ADDRESS(t_5v), t_6v);
return t_7v;
}
FUNCTION Vec_0 Mul_149(Vec_0 a_1v, Vec_0 b_2v) {
return (MAKE(Vec_0) (a_1v.X_0f * b_2v.X_0f), (a_1v.Y_1f * b_2v.Y_1f), (a_1v.Z_2f * b_2v.Z_2f) END);
}
FUNCTION Vec_0 Emission_150(TAKES_BUFFERS uint s_1v, uint triangle_2v, Vec_2 at_3v) {
uint t_4v = spanOf(word0(s_1v + 2u), word0(s_1v + 2u + 1u)).at + toUint(triangle_2v) * 4u;
uint t_5v = spanOf(word0(s_1v + 4u), word0(s_1v + 4u + 1u)).at + toUint((word0(t_4v + 3u))) * 30u;
if (((word0(t_5v + 11u)) == 4294967295u)) {
return read_79(BUFFERS t_5v + 4u);
}
Color_135 t_6v = lookUp_148(BUFFERS s_1v, (word0(t_5v + 11u)), t_4v, at_3v);
Color_135 t_7v = t_6v;
Vec_0 t_8v = Mul_149(read_79(BUFFERS t_5v + 4u), t_7v.RGB_0f);
return t_8v;
}
FUNCTION Color_135 read_151(TAKES_BUFFERS uint at) { Color_135 v; Quad q; q = quad0(at + 0u); v.RGB_0f.X_0f = fromBits(q.x); v.RGB_0f.Y_1f = fromBits(q.y); v.RGB_0f.Z_2f = fromBits(q.z); v.Alpha_1f = fromBits(q.w); return v; }
FUNCTION Color_135 BaseFrom_152(TAKES_BUFFERS uint s_1v, uint m_2v, uint t_3v, Vec_2 at_4v, Color_135 texel_5v) {
Vec_0 t_6v = Mul_149(read_79(BUFFERS m_2v + 0u + 0u), texel_5v.RGB_0f);
Color_135 base_7v = (MAKE(Color_135) t_6v, (fromBits(word0(m_2v + 0u + 3u)) * texel_5v.Alpha_1f) END);
if ((toInt(spanOf(word0(s_1v + 14u), word0(s_1v + 14u + 1u)).count) > 0)) {
Span t_8v = spanOf(word0(s_1v + 14u), word0(s_1v + 14u + 1u));
Color_135 t_9v = read_151(BUFFERS t_8v.at + toUint((word0(t_3v + 0u))) * 4u);
Color_135 t_10v = read_151(BUFFERS t_8v.at + toUint((word0(t_3v + 1u))) * 4u);
Color_135 t_11v = read_151(BUFFERS t_8v.at + toUint((word0(t_3v + 2u))) * 4u);
Color_135 a_12v = t_9v;
Color_135 b_13v = t_10v;
Color_135 c_14v = t_11v;
Vec_0 t_15v = Blend_88(a_12v.RGB_0f, b_13v.RGB_0f, c_14v.RGB_0f, at_4v);
Vec_0 t_16v = Mul_149(base_7v.RGB_0f, t_15v);
base_7v = (MAKE(Color_135) t_16v, (base_7v.Alpha_1f * ((a_12v.Alpha_1f + ((b_13v.Alpha_1f - a_12v.Alpha_1f) * at_4v.X_0f)) + ((c_14v.Alpha_1f - a_12v.Alpha_1f) * at_4v.Y_1f))) END);
}
bool t_17v = false;
{
t_17v = (true == (((word0(m_2v + 9u)) & 8u) != 0u));
}
if (t_17v) {
} else {
bool t_18v = false;
{
bool t_19v = (((word0(m_2v + 9u)) & 4u) != 0u);
if (t_19v) {
t_19v = (base_7v.Alpha_1f < fromBits(word0(m_2v + 8u)));
}
t_18v = (true == t_19v);
}
if (t_18v) {
base_7v.Alpha_1f = (0.00000000e+00f);
} else {
base_7v.Alpha_1f = (1.00000000e+00f);
}
}
return base_7v;
}
FUNCTION Color_135 Base_153(TAKES_BUFFERS uint s_1v, uint triangle_2v, Vec_2 at_3v) {
uint t_4v = spanOf(word0(s_1v + 2u), word0(s_1v + 2u + 1u)).at + toUint(triangle_2v) * 4u;
uint t_5v = spanOf(word0(s_1v + 4u), word0(s_1v + 4u + 1u)).at + toUint((word0(t_4v + 3u))) * 30u;
Vec_0 t_6v = Grey_101((1.00000000e+00f));
Color_135 texel_7v = (MAKE(Color_135) t_6v, (1.00000000e+00f) END);
if (((word0(t_5v + 10u)) != 4294967295u)) {
Color_135 t_8v = lookUp_148(BUFFERS s_1v, (word0(t_5v + 10u)), t_4v, at_3v);
texel_7v = t_8v;
}
Color_135 t_9v = BaseFrom_152(BUFFERS s_1v, t_5v, t_4v, at_3v, texel_7v);
return t_9v;
}
FUNCTION float perSteradian_154(float density_1v, float distance_2v, float cosine_3v) {
float t_4v = Abs(cosine_3v);
return (((density_1v * distance_2v) * distance_2v) / (t_4v + (9.99999972e-10f)));
}
FUNCTION Value_118 sampleGlow_155(TAKES_BUFFERS uint s_1v, uint triangle_2v, float chance_3v, READS(Surface_5) surface_4v, Vec_2 at_5v, CHANGES(Ray_7) shadow_6v) {
Vec_0 radiance_7v = (MAKE(Vec_0) (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f) END);
float density_8v = (0.00000000e+00f);
sight_132 view_9v = (MAKE(sight_132) (MAKE(Vec_0) (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f) END), (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f) END);
aimAt_133(BUFFERS s_1v, triangle_2v, at_5v, ADDRESS(AT(surface_4v)), ADDRESS(AT(shadow_6v)), ADDRESS(view_9v));
uint t_10v = MaterialOf_127(BUFFERS s_1v, triangle_2v);
uint t_11v = t_10v;
bool t_12v = (view_9v.cosine_2f == (0.00000000e+00f));
if (!t_12v) {
uint t_13v = bitsOf(view_9v.cosine_2f);
bool t_14v = Shows_134(BUFFERS t_11v, (t_13v >> 31));
t_12v = (!t_14v);
}
if (t_12v) {
return (MAKE(Value_118) (MAKE(Vec_0) (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f) END), (-1.00000000e+00f) END);
}
Vec_0 t_15v = Emission_150(BUFFERS s_1v, triangle_2v, at_5v);
radiance_7v = t_15v;
if ((((word0(t_11v + 9u)) & 60u) != 0u)) {
Color_135 t_16v = Base_153(BUFFERS s_1v, triangle_2v, at_5v);
Color_135 t_17v = t_16v;
Vec_0 t_18v = Scale_30(radiance_7v, t_17v.Alpha_1f);
radiance_7v = t_18v;
}
float t_19v = perSteradian_154((chance_3v / view_9v.area_3f), view_9v.distance_1f, view_9v.cosine_2f);
return (MAKE(Value_118) radiance_7v, t_19v END);
}
FUNCTION uint patchAmong_156(TAKES_BUFFERS Span patches_1v, float u_2v) {
uint at_3v = 0u;
uint left_4v = toUint(toInt(patches_1v.count));
for (;;) {
if (!(left_4v > 1u)) break;
if ((u_2v >= fromBits(word0(patches_1v.at + toUint(((at_3v + (left_4v / 2u)) - 1u)) * 10u + 9u)))) {
at_3v = (at_3v + (left_4v / 2u));
}
left_4v = (left_4v - (left_4v / 2u));
}
return patches_1v.at + toUint(at_3v) * 10u;
}
FUNCTION Vec_2 Point_157(TAKES_BUFFERS uint p_1v, float u_2v, float v_3v) {
float t_4v = saturate_72(((u_2v - fromBits(word0(p_1v + 8u))) / ((fromBits(word0(p_1v + 9u)) - fromBits(word0(p_1v + 8u))) + (2.00000001e-38f))));
Vec_2 at_5v = (MAKE(Vec_2) t_4v, v_3v END);
if (((word0(p_1v + 7u)) == 0u)) {
Vec_2 t_6v = InTriangle_73(at_5v.X_0f, v_3v);
at_5v = t_6v;
}
return (MAKE(Vec_2) ((fromBits(word0(p_1v + 1u + 0u)) + (fromBits(word0(p_1v + 3u + 0u)) * at_5v.X_0f)) + (fromBits(word0(p_1v + 5u + 0u)) * at_5v.Y_1f)), ((fromBits(word0(p_1v + 1u + 1u)) + (fromBits(word0(p_1v + 3u + 1u)) * at_5v.X_0f)) + (fromBits(word0(p_1v + 5u + 1u)) * at_5v.Y_1f)) END);
}
struct Sheen_158 { float Metallic_0f; float Roughness_1f; Vec_0 Facing_2f; float Grazing_3f; }; NAME_TYPE(Sheen_158)
FUNCTION Vec_0 Min_159(Vec_0 a_1v, Vec_0 b_2v) {
float t_3v = minFloat(a_1v.X_0f, b_2v.X_0f);
float t_4v = minFloat(a_1v.Y_1f, b_2v.Y_1f);
float t_5v = minFloat(a_1v.Z_2f, b_2v.Z_2f);
return (MAKE(Vec_0) t_3v, t_4v, t_5v END);
}
FUNCTION Vec_0 Facing_160(TAKES_BUFFERS uint m_1v, Vec_0 tint_2v) {
float ratio_3v = ((fromBits(word0(m_1v + 6u)) - (1.00000000e+00f)) / (fromBits(word0(m_1v + 6u)) + (1.00000000e+00f)));
Vec_0 t_4v = Mul_149(read_79(BUFFERS m_1v + 3u), tint_2v);
Vec_0 t_5v = Scale_30(t_4v, (ratio_3v * ratio_3v));
Vec_0 t_6v = Grey_101((1.00000000e+00f));
Vec_0 t_7v = Min_159(t_5v, t_6v);
return t_7v;
}
FUNCTION void SheenAt_161(TAKES_BUFFERS uint s_1v, uint triangle_2v, Vec_2 at_3v, CHANGES(Sheen_158) sheen_4v) {
uint t_5v = spanOf(word0(s_1v + 2u), word0(s_1v + 2u + 1u)).at + toUint(triangle_2v) * 4u;
uint t_6v = spanOf(word0(s_1v + 4u), word0(s_1v + 4u + 1u)).at + toUint((word0(t_5v + 3u))) * 30u + 13u;
float t_7v = fromBits(word0(t_6v + 0u));
float t_8v = fromBits(word0(t_6v + 1u));
float t_9v = fromBits(word0(t_6v + 2u));
AT(sheen_4v).Metallic_0f = t_7v;
AT(sheen_4v).Roughness_1f = t_8v;
AT(sheen_4v).Grazing_3f = t_9v;
Vec_0 t_10v = Grey_101((1.00000000e+00f));
Vec_0 t_11v = t_10v;
uint t_12v = (word0(t_6v + 13u));
uint t_13v = (word0(t_6v + 14u));
uint t_14v = (word0(t_6v + 15u));
Vec_0 tint_15v = t_11v;
uint first_16v = t_12v;
uint second_17v = t_13v;
uint third_18v = t_14v;
int nth_19v = 0;
for (;;) {
if (!(((first_16v & second_17v) & third_18v) != 4294967295u)) break;
if ((first_16v == 4294967295u)) {
int t_20v = toInt((toUint(nth_19v) + toUint(1)));
uint t_21v = second_17v;
uint t_22v = third_18v;
uint t_23v = 4294967295u;
nth_19v = t_20v;
first_16v = t_21v;
second_17v = t_22v;
third_18v = t_23v;
continue;
}
Color_135 t_24v = lookUp_148(BUFFERS s_1v, first_16v, t_5v, at_3v);
Color_135 texel_25v = t_24v;
int t_26v = nth_19v;
bool t_27v = false;
{
t_27v = (t_26v == 0);
}
if (t_27v) {
float t_28v = (AT(sheen_4v).Metallic_0f * texel_25v.RGB_0f.Z_2f);
float t_29v = (AT(sheen_4v).Roughness_1f * texel_25v.RGB_0f.Y_1f);
AT(sheen_4v).Metallic_0f = t_28v;
AT(sheen_4v).Roughness_1f = t_29v;
} else {
bool t_30v = false;
{
t_30v = (t_26v == 1);
}
if (t_30v) {
AT(sheen_4v).Grazing_3f = (AT(sheen_4v).Grazing_3f * texel_25v.Alpha_1f);
} else {
tint_15v = texel_25v.RGB_0f;
}
}
int t_31v = toInt((toUint(nth_19v) + toUint(1)));
uint t_32v = second_17v;
uint t_33v = third_18v;
uint t_34v = 4294967295u;
nth_19v = t_31v;
first_16v = t_32v;
second_17v = t_33v;
third_18v = t_34v;
}
Vec_0 t_35v = Facing_160(BUFFERS t_6v, tint_15v);
Vec_0 t_36v = Scale_30(t_35v, AT(sheen_4v).Grazing_3f);
AT(sheen_4v).Facing_2f = t_36v;
}
struct Albedo_162 { float Facing_0f; float Grazing_1f; }; NAME_TYPE(Albedo_162)
FUNCTION Albedo_162 read_163(TAKES_BUFFERS uint at) { Albedo_162 v; Quad q; v.Facing_0f = fromBits(word0(at + 0u)); v.Grazing_1f = fromBits(word0(at + 1u)); return v; }
FUNCTION Albedo_162 readAlbedo_164(TAKES_BUFFERS uint s_1v, uint column_2v, float across_3v, float roughness_4v) {
float t_5v = Smaller_26(roughness_4v, (9.99999940e-01f));
float row_6v = (t_5v * (3.20000000e+01f));
uint t_7v = ((toUint(toInt(row_6v)) * 34u) + column_2v);
float t_8v = (row_6v - toFloat(toInt(row_6v)));
uint first_9v = t_7v;
float down_10v = t_8v;
Albedo_162 t_11v = read_163(BUFFERS spanOf(word0(s_1v + 6u), ((FEATURES & 2u) != 0u ? word0(s_1v + 6u + 1u) : 0u)).at + toUint(first_9v) * 2u);
Albedo_162 t_12v = read_163(BUFFERS spanOf(word0(s_1v + 6u), ((FEATURES & 2u) != 0u ? word0(s_1v + 6u + 1u) : 0u)).at + toUint((first_9v + 1u)) * 2u);
Albedo_162 t_13v = read_163(BUFFERS spanOf(word0(s_1v + 6u), ((FEATURES & 2u) != 0u ? word0(s_1v + 6u + 1u) : 0u)).at + toUint((first_9v + 34u)) * 2u);
Albedo_162 t_14v = read_163(BUFFERS spanOf(word0(s_1v + 6u), ((FEATURES & 2u) != 0u ? word0(s_1v + 6u + 1u) : 0u)).at + toUint(((first_9v + 34u) + 1u)) * 2u);
Albedo_162 a_15v = t_11v;
Albedo_162 b_16v = t_12v;
Albedo_162 c_17v = t_13v;
Albedo_162 d_18v = t_14v;
float t_19v = bilinear_146(a_15v.Facing_0f, b_16v.Facing_0f, c_17v.Facing_0f, d_18v.Facing_0f, across_3v, down_10v);
float t_20v = bilinear_146(a_15v.Grazing_1f, b_16v.Grazing_1f, c_17v.Grazing_1f, d_18v.Grazing_1f, across_3v, down_10v);
return (MAKE(Albedo_162) t_19v, t_20v END);
}
FUNCTION Albedo_162 albedoAt_165(TAKES_BUFFERS uint s_1v, float cosine_2v, float roughness_3v) {
float t_4v = positive_71(cosine_2v);
float t_5v = Sqrt(t_4v);
float t_6v = Smaller_26(t_5v, (9.99999940e-01f));
float column_7v = (t_6v * (3.20000000e+01f));
Albedo_162 t_8v = readAlbedo_164(BUFFERS s_1v, toUint(toInt(column_7v)), (column_7v - toFloat(toInt(column_7v))), roughness_3v);
return t_8v;
}
FUNCTION float pastCoat_166(READS(Lobe_11) l_1v, Albedo_162 albedo_2v) {
float t_3v = Largest_25(AT(l_1v).facing_8f);
float t_4v = positive_71((((1.00000000e+00f) - (t_3v * albedo_2v.Facing_0f)) - (AT(l_1v).grazing_9f * albedo_2v.Grazing_1f)));
return t_4v;
}
FUNCTION float lost_167(Albedo_162 a_1v) {
float t_2v = positive_71((((1.00000000e+00f) - a_1v.Facing_0f) - a_1v.Grazing_1f));
return t_2v;
}
FUNCTION void readSheen_168(TAKES_BUFFERS uint s_1v, uint triangle_2v, Vec_2 at_3v, float cosine_4v, CHANGES(Lobe_11) l_5v) {
Sheen_158 sheen_6v = (MAKE(Sheen_158) (0.00000000e+00f), (0.00000000e+00f), (MAKE(Vec_0) (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f) END), (0.00000000e+00f) END);
SheenAt_161(BUFFERS s_1v, triangle_2v, at_3v, ADDRESS(sheen_6v));
if ((sheen_6v.Roughness_1f < (5.00000007e-02f))) {
sheen_6v.Roughness_1f = (0.00000000e+00f);
}
float t_7v = cosine_4v;
float t_8v = sheen_6v.Roughness_1f;
float t_9v = sheen_6v.Metallic_0f;
Vec_0 t_10v = sheen_6v.Facing_2f;
float t_11v = sheen_6v.Grazing_3f;
AT(l_5v).Cosine_2f = t_7v;
AT(l_5v).Roughness_3f = t_8v;
AT(l_5v).metallic_5f = t_9v;
AT(l_5v).facing_8f = t_10v;
AT(l_5v).grazing_9f = t_11v;
Albedo_162 t_12v = albedoAt_165(BUFFERS s_1v, cosine_4v, sheen_6v.Roughness_1f);
Albedo_162 albedo_13v = t_12v;
float t_14v = pastCoat_166(ADDRESS(AT(l_5v)), albedo_13v);
float t_15v = lost_167(albedo_13v);
float t_16v = (((1.00000000e+00f) - sheen_6v.Metallic_0f) * t_14v);
float t_17v = (sheen_6v.Metallic_0f * t_15v);
AT(l_5v).Body_4f = t_16v;
AT(l_5v).spread_6f = t_17v;
}
FUNCTION void lobeAt_169(TAKES_BUFFERS uint s_1v, uint triangle_2v, Vec_2 at_3v, Vec_0 direction_4v, CHANGES(Lobe_11) l_5v) {
uint t_6v = spanOf(word0(s_1v + 2u), word0(s_1v + 2u + 1u)).at + toUint(triangle_2v) * 4u;
uint t_7v = spanOf(word0(s_1v + 0u), word0(s_1v + 0u + 1u)).at + toUint((word0(t_6v + 0u))) * 6u;
uint t_8v = spanOf(word0(s_1v + 0u), word0(s_1v + 0u + 1u)).at + toUint((word0(t_6v + 1u))) * 6u;
uint t_9v = spanOf(word0(s_1v + 0u), word0(s_1v + 0u + 1u)).at + toUint((word0(t_6v + 2u))) * 6u;
uint t_10v = t_7v;
uint t_11v = t_8v;
uint t_12v = t_9v;
Vec_0 t_13v = Blend_88(read_79(BUFFERS t_10v + 3u), read_79(BUFFERS t_11v + 3u), read_79(BUFFERS t_12v + 3u), at_3v);
Vec_0 normal_14v = t_13v;
float t_15v = Dot_35(normal_14v, normal_14v);
if ((t_15v < (9.99999996e-13f))) {
Vec_0 t_16v = Sub_81(read_79(BUFFERS t_11v + 0u), read_79(BUFFERS t_10v + 0u));
Vec_0 t_17v = Sub_81(read_79(BUFFERS t_12v + 0u), read_79(BUFFERS t_10v + 0u));
Vec_0 t_18v = Cross_34(t_16v, t_17v);
normal_14v = t_18v;
}
Vec_0 t_19v = Unit_36(normal_14v);
normal_14v = t_19v;
float t_20v = Dot_35(normal_14v, direction_4v);
float along_21v = t_20v;
uint t_22v = bitsOf((1.00000000e+00f));
uint t_23v = bitsOf(along_21v);
float t_24v = fromBits((t_22v | ((~t_23v) & 2147483648u)));
Vec_0 t_25v = Scale_30(normal_14v, t_24v);
Vec_0 t_26v = Scale_30(direction_4v, (-1.00000000e+00f));
Vec_0 t_27v = t_25v;
Vec_0 t_28v = t_26v;
AT(l_5v).Normal_0f = t_27v;
AT(l_5v).View_1f = t_28v;
float t_29v = Abs(along_21v);
float t_30v = Larger_70(t_29v, (9.99999975e-05f));
readSheen_168(BUFFERS s_1v, triangle_2v, at_3v, t_30v, ADDRESS(AT(l_5v)));
}
FUNCTION Value_118 sampleCell_170(TAKES_BUFFERS uint s_1v, uint lamp_2v, float chance_3v, READS(Surface_5) surface_4v, Vec_2 random_5v, CHANGES(Ray_7) shadow_6v) {
Vec_0 radiance_7v = (MAKE(Vec_0) (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f) END);
float density_8v = (0.00000000e+00f);
Span t_9v = spanOf(spanOf(word0(s_1v + 296u), word0(s_1v + 296u + 1u)).at + toUint((word0(lamp_2v + 3u))) * 10u, spanOf(word0(s_1v + 296u), word0(s_1v + 296u + 1u)).count - toUint((word0(lamp_2v + 3u))));
Span t_10v = spanOf(t_9v.at + 0u * 10u, toUint((word0(lamp_2v + 4u))) - 0u);
uint t_11v = patchAmong_156(BUFFERS t_10v, random_5v.X_0f);
uint t_12v = t_11v;
sight_132 view_13v = (MAKE(sight_132) (MAKE(Vec_0) (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f) END), (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f) END);
Vec_2 t_14v = Point_157(BUFFERS t_12v, random_5v.X_0f, random_5v.Y_1f);
Vec_2 at_15v = t_14v;
aimAt_133(BUFFERS s_1v, ((word0(t_12v + 0u)) / 2u), at_15v, ADDRESS(AT(surface_4v)), ADDRESS(AT(shadow_6v)), ADDRESS(view_13v));
bool t_16v = (view_13v.cosine_2f == (0.00000000e+00f));
if (!t_16v) {
uint t_17v = bitsOf(view_13v.cosine_2f);
t_16v = ((t_17v >> 31) != ((word0(t_12v + 0u)) & 1u));
}
if (t_16v) {
return (MAKE(Value_118) (MAKE(Vec_0) (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f) END), (-1.00000000e+00f) END);
}
radiance_7v = read_79(BUFFERS lamp_2v + 14u);
bool t_18v = Glossy_21(BUFFERS s_1v);
if (t_18v) {
Lobe_11 lobe_19v = (MAKE(Lobe_11) (MAKE(Vec_0) (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f) END), (MAKE(Vec_0) (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f) END), (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f), (MAKE(Vec_0) (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f) END), (MAKE(Vec_0) (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f) END), (0.00000000e+00f) END);
lobeAt_169(BUFFERS s_1v, ((word0(t_12v + 0u)) / 2u), at_15v, view_13v.direction_0f, ADDRESS(lobe_19v));
Vec_0 t_20v = Scale_30(radiance_7v, lobe_19v.Body_4f);
radiance_7v = t_20v;
}
float t_21v = perSteradian_154((chance_3v / fromBits(word0(lamp_2v + 5u))), view_13v.distance_1f, view_13v.cosine_2f);
return (MAKE(Value_118) radiance_7v, t_21v END);
}
struct Value_171 { float result_0f; float result_1f; }; NAME_TYPE(Value_171)
struct Value_172 { Vec_2 result_0f; float result_1f; }; NAME_TYPE(Value_172)
FUNCTION float turnOf_173(float x_1v, float y_2v) {
float t_3v = Abs(x_1v);
float t_4v = Abs(y_2v);
float t_5v = t_3v;
float t_6v = t_4v;
float width_7v = t_5v;
float height_8v = t_6v;
float t_9v = Smaller_26(width_7v, height_8v);
float t_10v = Larger_70(width_7v, height_8v);
float t_11v = Sqrt(((x_1v * x_1v) + (y_2v * y_2v)));
float t_12v = (t_9v / ((t_10v + t_11v) + (2.00000001e-38f)));
float t_13v = (t_12v * t_12v);
float turn_14v = ((t_12v / (3.14159274e+00f)) * ((1.00000000e+00f) - (t_13v * ((3.33333343e-01f) - (t_13v * ((2.00000003e-01f) - (t_13v * ((1.42857149e-01f) - (t_13v * ((1.11111112e-01f) - (t_13v * ((9.09090936e-02f) - (t_13v * (7.69230798e-02f))))))))))))));
if ((height_8v > width_7v)) {
turn_14v = ((2.50000000e-01f) - turn_14v);
}
if ((x_1v < (0.00000000e+00f))) {
turn_14v = ((5.00000000e-01f) - turn_14v);
}
uint t_15v = bitsOf(turn_14v);
uint t_16v = bitsOf(y_2v);
float t_17v = fromBits((t_15v | (t_16v & 2147483648u)));
return t_17v;
}
FUNCTION float cornerTurns_174(float x_1v, float y_2v) {
float t_3v = Sqrt((((1.00000000e+00f) + (x_1v * x_1v)) + (y_2v * y_2v)));
float t_4v = turnOf_173(t_3v, (x_1v * y_2v));
return t_4v;
}
FUNCTION Value_172 bySolidAngle_175(TAKES_BUFFERS uint h_1v, Vec_2 middle_2v, float height_3v, Vec_2 random_4v) {
Vec_2 at_5v = (MAKE(Vec_2) (0.00000000e+00f), (0.00000000e+00f) END);
float solidAngle_6v = (0.00000000e+00f);
float t_7v = ((middle_2v.X_0f - fromBits(word0(h_1v + 4u + 0u))) / height_3v);
float t_8v = ((middle_2v.X_0f + fromBits(word0(h_1v + 4u + 0u))) / height_3v);
float left_9v = t_7v;
float right_10v = t_8v;
float t_11v = ((middle_2v.Y_1f - fromBits(word0(h_1v + 4u + 1u))) / height_3v);
float t_12v = ((middle_2v.Y_1f + fromBits(word0(h_1v + 4u + 1u))) / height_3v);
float low_13v = t_11v;
float high_14v = t_12v;
float t_15v = Abs(left_9v);
float t_16v = Abs(right_10v);
float t_17v = Abs(low_13v);
float t_18v = Abs(high_14v);
float t_19v = Larger_70((t_15v + t_16v), (t_17v + t_18v));
if ((t_19v > (1.00000000e+06f))) {
return (MAKE(Value_172) (MAKE(Vec_2) (0.00000000e+00f), (0.00000000e+00f) END), (0.00000000e+00f) END);
}
float t_20v = cornerTurns_174(left_9v, high_14v);
float t_21v = cornerTurns_174(left_9v, low_13v);
float start_22v = (t_20v - t_21v);
float t_23v = cornerTurns_174(right_10v, high_14v);
float t_24v = cornerTurns_174(right_10v, low_13v);
float turns_25v = ((t_23v - t_24v) - start_22v);
if ((turns_25v < (1.99999995e-04f))) {
return (MAKE(Value_172) (MAKE(Vec_2) (0.00000000e+00f), (0.00000000e+00f) END), (0.00000000e+00f) END);
}
float wanted_26v = (start_22v + (turns_25v * random_4v.X_0f));
float t_27v = Abs(wanted_26v);
Vec_2 t_28v = onCircle_38(t_27v);
Vec_2 angle_29v = t_28v;
float t_30v = Sqrt(((1.00000000e+00f) + (low_13v * low_13v)));
float lowCosine_31v = ((1.00000000e+00f) / t_30v);
float t_32v = Sqrt(((1.00000000e+00f) + (high_14v * high_14v)));
float t_33v = ((high_14v / t_32v) - ((low_13v * lowCosine_31v) * angle_29v.X_0f));
float t_34v = (lowCosine_31v * angle_29v.Y_1f);
float lean_35v = t_33v;
float flat_36v = t_34v;
float t_37v = Abs(angle_29v.Y_1f);
float t_38v = Larger_70(((lean_35v - flat_36v) * (lean_35v + flat_36v)), (9.99999968e-21f));
float t_39v = Sqrt(t_38v);
float x_40v = (t_37v / t_39v);
uint t_41v = bitsOf(x_40v);
uint t_42v = bitsOf(wanted_26v);
float t_43v = fromBits((t_41v | (t_42v & 2147483648u)));
float t_44v = maxFloat(t_43v, left_9v);
float t_45v = minFloat(t_44v, right_10v);
x_40v = t_45v;
at_5v.X_0f = ((x_40v * height_3v) - middle_2v.X_0f);
float squared_46v = ((1.00000000e+00f) + (x_40v * x_40v));
float t_47v = Sqrt((squared_46v + (low_13v * low_13v)));
float t_48v = Sqrt((squared_46v + (high_14v * high_14v)));
float t_49v = (low_13v / t_47v);
float t_50v = (high_14v / t_48v);
float lowSine_51v = t_49v;
float highSine_52v = t_50v;
solidAngle_6v = ((6.28318548e+00f) * turns_25v);
if (((word0(h_1v + 0u)) == 2u)) {
float t_53v = Larger_70(((fromBits(word0(h_1v + 4u + 0u)) * fromBits(word0(h_1v + 4u + 0u))) - (at_5v.X_0f * at_5v.X_0f)), (((9.99999997e-07f) * fromBits(word0(h_1v + 4u + 0u))) * fromBits(word0(h_1v + 4u + 0u))));
float t_54v = Sqrt(t_53v);
float t_55v = t_54v;
float t_56v = (highSine_52v - lowSine_51v);
float chord_57v = t_55v;
float whole_58v = t_56v;
float t_59v = ((middle_2v.Y_1f - chord_57v) / height_3v);
float t_60v = ((middle_2v.Y_1f + chord_57v) / height_3v);
low_13v = t_59v;
high_14v = t_60v;
float t_61v = Sqrt((squared_46v + (low_13v * low_13v)));
float t_62v = Sqrt((squared_46v + (high_14v * high_14v)));
float t_63v = (low_13v / t_61v);
float t_64v = (high_14v / t_62v);
lowSine_51v = t_63v;
highSine_52v = t_64v;
solidAngle_6v = (solidAngle_6v * ((highSine_52v - lowSine_51v) / (whole_58v + (2.00000001e-38f))));
}
float sine_65v = (lowSine_51v + ((highSine_52v - lowSine_51v) * random_4v.Y_1f));
float t_66v = Larger_70(((1.00000000e+00f) - (sine_65v * sine_65v)), (9.99999996e-13f));
float t_67v = Sqrt((squared_46v / t_66v));
float t_68v = maxFloat((sine_65v * t_67v), low_13v);
float t_69v = minFloat(t_68v, high_14v);
at_5v.Y_1f = ((t_69v * height_3v) - middle_2v.Y_1f);
return (MAKE(Value_172) at_5v, solidAngle_6v END);
}
FUNCTION Value_172 byArea_176(TAKES_BUFFERS uint h_1v, Vec_2 random_2v) {
Vec_2 at_3v = (MAKE(Vec_2) (0.00000000e+00f), (0.00000000e+00f) END);
float area_4v = (0.00000000e+00f);
if (((word0(h_1v + 0u)) == 2u)) {
Vec_2 t_5v = onCircle_38(random_2v.Y_1f);
float t_6v = Sqrt(random_2v.X_0f);
Vec_2 t_7v = t_5v;
float t_8v = (fromBits(word0(h_1v + 4u + 0u)) * t_6v);
Vec_2 around_9v = t_7v;
float radius_10v = t_8v;
return (MAKE(Value_172) (MAKE(Vec_2) (around_9v.X_0f * radius_10v), (around_9v.Y_1f * radius_10v) END), (((3.14159274e+00f) * fromBits(word0(h_1v + 4u + 0u))) * fromBits(word0(h_1v + 4u + 0u))) END);
}
return (MAKE(Value_172) (MAKE(Vec_2) (fromBits(word0(h_1v + 4u + 0u)) * (((2.00000000e+00f) * random_2v.X_0f) - (1.00000000e+00f))), (fromBits(word0(h_1v + 4u + 1u)) * (((2.00000000e+00f) * random_2v.Y_1f) - (1.00000000e+00f))) END), (((4.00000000e+00f) * fromBits(word0(h_1v + 4u + 0u))) * fromBits(word0(h_1v + 4u + 1u))) END);
}
FUNCTION Value_171 aimAtPanel_177(TAKES_BUFFERS uint h_1v, uint lamp_2v, READS(Surface_5) surface_3v, Vec_2 random_4v, CHANGES(Ray_7) shadow_5v) {
float solidAngle_6v = (0.00000000e+00f);
float distance_7v = (0.00000000e+00f);
Vec_0 t_8v = Sub_81(read_79(BUFFERS lamp_2v + 8u), AT(surface_3v).Origin_0f);
Vec_0 toMiddle_9v = t_8v;
float t_10v = Dot_35(toMiddle_9v, read_79(BUFFERS lamp_2v + 11u));
float height_11v = (-t_10v);
if ((height_11v <= (9.99999996e-13f))) {
return (MAKE(Value_171) (0.00000000e+00f), (0.00000000e+00f) END);
}
Vec_0 across_12v = read_79(BUFFERS h_1v + 1u);
Vec_0 t_13v = AddScaled_39(toMiddle_9v, read_79(BUFFERS lamp_2v + 11u), height_11v);
Vec_0 aside_14v = t_13v;
bool t_15v = ((word0(h_1v + 0u)) == 2u);
if (t_15v) {
float t_16v = Dot_35(aside_14v, aside_14v);
float t_17v = Dot_35(toMiddle_9v, toMiddle_9v);
t_15v = (t_16v > ((9.99999975e-05f) * t_17v));
}
if (t_15v) {
Vec_0 t_18v = Unit_36(aside_14v);
across_12v = t_18v;
}
Vec_0 t_19v = Cross_34(read_79(BUFFERS lamp_2v + 11u), across_12v);
Vec_0 along_20v = t_19v;
float t_21v = Dot_35(toMiddle_9v, across_12v);
float t_22v = Dot_35(toMiddle_9v, along_20v);
Vec_2 middle_23v = (MAKE(Vec_2) t_21v, t_22v END);
Vec_2 at_24v = (MAKE(Vec_2) (0.00000000e+00f), (0.00000000e+00f) END);
float t_25v = Dot_35(toMiddle_9v, toMiddle_9v);
if ((t_25v < ((2.50000000e+01f) * ((fromBits(word0(h_1v + 4u + 0u)) * fromBits(word0(h_1v + 4u + 0u))) + (fromBits(word0(h_1v + 4u + 1u)) * fromBits(word0(h_1v + 4u + 1u))))))) {
Value_172 t_26v = bySolidAngle_175(BUFFERS h_1v, middle_23v, height_11v, random_4v);
at_24v = t_26v.result_0f;
solidAngle_6v = t_26v.result_1f;
}
float area_27v = (0.00000000e+00f);
if ((solidAngle_6v == (0.00000000e+00f))) {
Value_172 t_28v = byArea_176(BUFFERS h_1v, random_4v);
at_24v = t_28v.result_0f;
area_27v = t_28v.result_1f;
}
Vec_0 t_29v = AddScaled_39(toMiddle_9v, across_12v, at_24v.X_0f);
Vec_0 t_30v = AddScaled_39(t_29v, along_20v, at_24v.Y_1f);
Vec_0 toPoint_31v = t_30v;
float t_32v = Dot_35(toPoint_31v, toPoint_31v);
float t_33v = Sqrt((t_32v + (2.00000001e-38f)));
distance_7v = t_33v;
Vec_0 t_34v = Abs_82(read_79(BUFFERS lamp_2v + 8u));
float t_35v = Largest_25(t_34v);
float stray_36v = (((1.52587891e-05f) * (t_35v + distance_7v)) / height_11v);
Vec_0 t_37v = Scale_30(toPoint_31v, ((1.00000000e+00f) / distance_7v));
float t_38v = Smaller_26(stray_36v, (1.56250000e-02f));
Leave_42(ADDRESS(AT(surface_3v)), t_37v, (distance_7v * ((1.00000000e+00f) - t_38v)), ADDRESS(AT(shadow_5v)));
return (MAKE(Value_171) (solidAngle_6v + ((area_27v / (distance_7v * distance_7v)) * (height_11v / distance_7v))), distance_7v END);
}
FUNCTION float Response_178(READS(Surface_5) p_1v, Vec_0 direction_2v) {
float t_3v = Dot_35(direction_2v, AT(p_1v).Plane_2f);
float t_4v = Dot_35(direction_2v, AT(p_1v).Normal_1f);
float t_5v = t_3v;
float t_6v = t_4v;
float rise_7v = t_5v;
float cosine_8v = t_6v;
if ((rise_7v <= (0.00000000e+00f))) {
return AT(p_1v).Round_5f;
}
float t_9v = positive_71(cosine_8v);
float t_10v = Dot_35(AT(p_1v).Normal_1f, AT(p_1v).Plane_2f);
float t_11v = positive_71((cosine_8v - (((2.00000000e+00f) * rise_7v) * t_10v)));
return (t_9v + t_11v);
}
FUNCTION float shadeBetween_179(float response_1v, float cosine_2v, float density_3v) {
float t_4v = saturate_72(((density_3v - (2.00000000e+00f)) * (1.66666672e-01f)));
return (response_1v + ((cosine_2v - response_1v) * t_4v));
}
FUNCTION float window_180(TAKES_BUFFERS uint l_1v, float squared_2v) {
float reach_3v = (squared_2v * fromBits(word0(l_1v + 22u)));
float t_4v = positive_71(((1.00000000e+00f) - (reach_3v * reach_3v)));
return t_4v;
}
FUNCTION float decayAt_181(int decay_1v, float distance_2v) {
int t_3v = decay_1v;
bool t_4v = false;
{
t_4v = (t_3v == toInt(4294967295u));
}
if (t_4v) {
float t_5v = Larger_70(distance_2v, (9.99999975e-05f));
return ((1.00000000e+00f) / t_5v);
} else {
bool t_6v = false;
{
t_6v = (t_3v == 1);
}
if (t_6v) {
return distance_2v;
} else {
bool t_7v = false;
{
t_7v = (t_3v == 2);
}
if (t_7v) {
return (distance_2v * distance_2v);
} else {
}
}
}
return (1.00000000e+00f);
}
FUNCTION float cone_182(TAKES_BUFFERS uint l_1v, Vec_0 direction_2v) {
float t_3v = Dot_35(direction_2v, read_79(BUFFERS l_1v + 11u));
float t_4v = saturate_72((fromBits(word0(l_1v + 18u)) - (t_3v * fromBits(word0(l_1v + 17u)))));
float root_5v = t_4v;
return (root_5v * root_5v);
}
struct Value_183 { uint result_0f; float result_1f; }; NAME_TYPE(Value_183)
FUNCTION Value_183 placeAmong_184(TAKES_BUFFERS uint s_1v, uint first_2v, uint count_3v, float angle_4v) {
uint gap_5v = 0u;
float share_6v = (0.00000000e+00f);
bool t_7v = (angle_4v < (fromBits(word0(spanOf(word0(s_1v + 286u), word0(s_1v + 286u + 1u)).at + toUint(first_2v) * 1u)) - (9.99999975e-05f)));
if (!t_7v) {
t_7v = (angle_4v > (fromBits(word0(spanOf(word0(s_1v + 286u), word0(s_1v + 286u + 1u)).at + toUint(((first_2v + count_3v) - 1u)) * 1u)) + (9.99999975e-05f)));
}
if (t_7v) {
return (MAKE(Value_183) 4294967295u, (0.00000000e+00f) END);
}
uint gaps_8v = (count_3v - 1u);
for (;;) {
if (!(gaps_8v > 1u)) break;
uint t_9v = bitsOf((angle_4v - fromBits(word0(spanOf(word0(s_1v + 286u), word0(s_1v + 286u + 1u)).at + toUint(((first_2v + gap_5v) + (gaps_8v / 2u))) * 1u))));
gap_5v = (gap_5v + ((gaps_8v / 2u) * ((~t_9v) >> 31)));
gaps_8v = (gaps_8v - (gaps_8v / 2u));
}
float t_10v = fromBits(word0(spanOf(word0(s_1v + 286u), word0(s_1v + 286u + 1u)).at + toUint((first_2v + gap_5v)) * 1u));
float t_11v = fromBits(word0(spanOf(word0(s_1v + 286u), word0(s_1v + 286u + 1u)).at + toUint(((first_2v + gap_5v) + 1u)) * 1u));
float low_12v = t_10v;
float high_13v = t_11v;
float t_14v = saturate_72(((angle_4v - low_12v) / (high_13v - low_12v)));
return (MAKE(Value_183) gap_5v, t_14v END);
}
FUNCTION float profileToward_185(TAKES_BUFFERS uint s_1v, uint p_2v, Vec_0 d_3v) {
float vertical_4v = (0.00000000e+00f);
float horizontal_5v = (0.00000000e+00f);
if (((word0(p_2v + 3u)) != 0u)) {
float t_6v = turnOf_173((-d_3v.Z_2f), d_3v.X_0f);
float t_7v = Sqrt(((d_3v.X_0f * d_3v.X_0f) + (d_3v.Z_2f * d_3v.Z_2f)));
float t_8v = turnOf_173(t_7v, (-d_3v.Y_1f));
float t_9v = t_6v;
float t_10v = t_8v;
vertical_4v = t_9v;
horizontal_5v = t_10v;
} else {
float t_11v = Sqrt(((d_3v.X_0f * d_3v.X_0f) + (d_3v.Y_1f * d_3v.Y_1f)));
float t_12v = turnOf_173((-d_3v.Z_2f), t_11v);
float t_13v = turnOf_173(d_3v.X_0f, d_3v.Y_1f);
float t_14v = t_12v;
float t_15v = t_13v;
vertical_4v = t_14v;
horizontal_5v = t_15v;
uint t_16v = bitsOf(horizontal_5v);
horizontal_5v = (horizontal_5v + toFloat((t_16v >> 31)));
}
Value_183 t_17v = placeAmong_184(BUFFERS s_1v, (word0(p_2v + 0u)), (word0(p_2v + 1u)), (vertical_4v * (3.60000000e+02f)));
uint row_18v = t_17v.result_0f;
float down_19v = t_17v.result_1f;
Value_183 t_20v = placeAmong_184(BUFFERS s_1v, ((word0(p_2v + 0u)) + (word0(p_2v + 1u))), (word0(p_2v + 2u)), (horizontal_5v * (3.60000000e+02f)));
uint column_21v = t_20v.result_0f;
float along_22v = t_20v.result_1f;
bool t_23v = (row_18v == 4294967295u);
if (!t_23v) {
t_23v = (column_21v == 4294967295u);
}
if (t_23v) {
return (0.00000000e+00f);
}
uint left_24v = (((((word0(p_2v + 0u)) + (word0(p_2v + 1u))) + (word0(p_2v + 2u))) + (column_21v * (word0(p_2v + 1u)))) + row_18v);
uint right_25v = (left_24v + (word0(p_2v + 1u)));
return ((((fromBits(word0(spanOf(word0(s_1v + 286u), word0(s_1v + 286u + 1u)).at + toUint(left_24v) * 1u)) * ((1.00000000e+00f) - down_19v)) + (fromBits(word0(spanOf(word0(s_1v + 286u), word0(s_1v + 286u + 1u)).at + toUint((left_24v + 1u)) * 1u)) * down_19v)) * ((1.00000000e+00f) - along_22v)) + (((fromBits(word0(spanOf(word0(s_1v + 286u), word0(s_1v + 286u + 1u)).at + toUint(right_25v) * 1u)) * ((1.00000000e+00f) - down_19v)) + (fromBits(word0(spanOf(word0(s_1v + 286u), word0(s_1v + 286u + 1u)).at + toUint((right_25v + 1u)) * 1u)) * down_19v)) * along_22v));
}
FUNCTION Vec_0 pressIn_186(TAKES_BUFFERS uint h_1v, Vec_0 offset_2v) {
uint t_4v = (word0(h_1v + 12u));
for (uint i_3v = 0u; i_3v < t_4v; i_3v++) {
uint i_5v = i_3v;
float t_6v = Dot_35(offset_2v, read_79(BUFFERS h_1v + 13u + toUint(i_5v) * 4u + 0u));
float t_7v = positive_71((t_6v - fromBits(word0(h_1v + 13u + toUint(i_5v) * 4u + 3u))));
Vec_0 t_8v = AddScaled_39(offset_2v, read_79(BUFFERS h_1v + 13u + toUint(i_5v) * 4u + 0u), ((-1.01999998e+00f) * t_7v));
offset_2v = t_8v;
}
uint t_10v = (word0(h_1v + 12u));
for (uint i_9v = 0u; i_9v < t_10v; i_9v++) {
uint i_11v = i_9v;
float t_12v = Dot_35(offset_2v, read_79(BUFFERS h_1v + 13u + toUint(i_11v) * 4u + 0u));
float out_13v = t_12v;
if ((out_13v > fromBits(word0(h_1v + 13u + toUint(i_11v) * 4u + 3u)))) {
Vec_0 t_14v = Scale_30(offset_2v, (fromBits(word0(h_1v + 13u + toUint(i_11v) * 4u + 3u)) / out_13v));
offset_2v = t_14v;
}
}
return offset_2v;
}
FUNCTION float aimAtBall_187(TAKES_BUFFERS uint h_1v, Vec_0 direction_2v, float distance_3v, READS(Surface_5) surface_4v, Vec_2 random_5v, CHANGES(Ray_7) shadow_6v) {
if ((fromBits(word0(h_1v + 11u)) == (0.00000000e+00f))) {
Leave_42(ADDRESS(AT(surface_4v)), direction_2v, (distance_3v * (9.99984741e-01f)), ADDRESS(AT(shadow_6v)));
return (1.00000000e+00f);
}
float t_7v = Smaller_26((fromBits(word0(h_1v + 11u)) / distance_3v), (9.99000013e-01f));
float sine_8v = t_7v;
float t_9v = Sqrt(((1.00000000e+00f) - (sine_8v * sine_8v)));
float spread_10v = ((2.00000000e+00f) / ((1.00000000e+00f) + t_9v));
float versine_11v = ((((sine_8v * sine_8v) * spread_10v) / (2.00000000e+00f)) * random_5v.X_0f);
Vec_0 t_12v = inCone_113(direction_2v, versine_11v, random_5v.Y_1f);
Vec_0 toward_13v = t_12v;
float t_14v = positive_71(((sine_8v * sine_8v) - (versine_11v * ((2.00000000e+00f) - versine_11v))));
float t_15v = Sqrt(t_14v);
float depth_16v = (distance_3v * (((1.00000000e+00f) - versine_11v) - t_15v));
if (((word0(h_1v + 12u)) > 0u)) {
Vec_0 t_17v = Scale_30(toward_13v, depth_16v);
Vec_0 t_18v = AddScaled_39(t_17v, direction_2v, (-distance_3v));
Vec_0 t_19v = pressIn_186(BUFFERS h_1v, t_18v);
Vec_0 t_20v = AddScaled_39(t_19v, direction_2v, distance_3v);
Vec_0 toPoint_21v = t_20v;
float t_22v = Dot_35(toPoint_21v, toPoint_21v);
float t_23v = Sqrt((t_22v + (2.00000001e-38f)));
depth_16v = t_23v;
Vec_0 t_24v = Scale_30(toPoint_21v, ((1.00000000e+00f) / depth_16v));
toward_13v = t_24v;
}
Leave_42(ADDRESS(AT(surface_4v)), toward_13v, (depth_16v * (9.99984741e-01f)), ADDRESS(AT(shadow_6v)));
return spread_10v;
}
FUNCTION float sampleShape_188(TAKES_BUFFERS uint s_1v, uint lamp_2v, READS(Surface_5) surface_3v, Vec_2 random_4v, CHANGES(Ray_7) shadow_5v) {
uint t_6v = spanOf(word0(s_1v + 284u), word0(s_1v + 284u + 1u)).at + toUint(((word0(lamp_2v + 23u)) - 1u)) * 29u;
if (((word0(t_6v + 0u)) != 0u)) {
Value_171 t_7v = aimAtPanel_177(BUFFERS t_6v, lamp_2v, ADDRESS(AT(surface_3v)), random_4v, ADDRESS(AT(shadow_5v)));
float solidAngle_8v = t_7v.result_0f;
float distance_9v = t_7v.result_1f;
if ((solidAngle_8v <= (0.00000000e+00f))) {
return (0.00000000e+00f);
}
float t_10v = Response_178(ADDRESS(AT(surface_3v)), AT(shadow_5v).Direction_2f);
float t_11v = cosine_112(ADDRESS(AT(surface_3v)), AT(shadow_5v).Direction_2f);
float t_12v = shadeBetween_179(t_10v, t_11v, ((1.00000000e+00f) / solidAngle_8v));
float shaded_13v = t_12v;
float t_14v = window_180(BUFFERS lamp_2v, (distance_9v * distance_9v));
float t_15v = decayAt_181(toInt(word0(t_6v + 6u)), distance_9v);
return (((solidAngle_8v * shaded_13v) * t_14v) * t_15v);
}
Vec_0 t_16v = Sub_81(read_79(BUFFERS lamp_2v + 8u), AT(surface_3v).Origin_0f);
Vec_0 toLamp_17v = t_16v;
float t_18v = Dot_35(toLamp_17v, toLamp_17v);
float squared_19v = (t_18v + (9.99999968e-21f));
float t_20v = Sqrt(squared_19v);
float distance_21v = t_20v;
Vec_0 t_22v = Scale_30(toLamp_17v, ((1.00000000e+00f) / distance_21v));
Vec_0 direction_23v = t_22v;
float t_24v = cone_182(BUFFERS lamp_2v, direction_23v);
float t_25v = window_180(BUFFERS lamp_2v, squared_19v);
float strength_26v = (t_24v * t_25v);
bool t_27v = (strength_26v <= (0.00000000e+00f));
if (!t_27v) {
float t_28v = Dot_35(direction_23v, read_79(BUFFERS lamp_2v + 19u));
t_27v = (t_28v > (0.00000000e+00f));
}
if (t_27v) {
return (0.00000000e+00f);
}
if (((word0(t_6v + 7u + 1u)) > 0u)) {
float t_29v = Dot_35(direction_23v, read_79(BUFFERS t_6v + 1u));
Vec_0 t_30v = Cross_34(read_79(BUFFERS lamp_2v + 11u), read_79(BUFFERS t_6v + 1u));
float t_31v = Dot_35(direction_23v, t_30v);
float t_32v = Dot_35(direction_23v, read_79(BUFFERS lamp_2v + 11u));
float t_33v = profileToward_185(BUFFERS s_1v, t_6v + 7u, (MAKE(Vec_0) (-t_29v), t_31v, t_32v END));
strength_26v = (strength_26v * t_33v);
}
float t_34v = aimAtBall_187(BUFFERS t_6v, direction_23v, distance_21v, ADDRESS(AT(surface_3v)), random_4v, ADDRESS(AT(shadow_5v)));
float spread_35v = t_34v;
float t_36v = Larger_70(distance_21v, fromBits(word0(t_6v + 11u)));
distance_21v = t_36v;
float t_37v = cosine_112(ADDRESS(AT(surface_3v)), AT(shadow_5v).Direction_2f);
float t_38v = decayAt_181(toInt(word0(t_6v + 6u)), distance_21v);
return ((((strength_26v * spread_35v) * t_37v) * t_38v) / (distance_21v * distance_21v));
}
FUNCTION Vec_0 sampleLamp_189(TAKES_BUFFERS uint s_1v, uint lamp_2v, float chance_3v, READS(Surface_5) surface_4v, float rest_5v, float random_6v, CHANGES(Ray_7) shadow_7v) {
if (((word0(lamp_2v + 23u)) != 0u)) {
float t_8v = sampleShape_188(BUFFERS s_1v, lamp_2v, ADDRESS(AT(surface_4v)), (MAKE(Vec_2) rest_5v, random_6v END), ADDRESS(AT(shadow_7v)));
Vec_0 t_9v = Scale_30(read_79(BUFFERS lamp_2v + 14u), (t_8v / chance_3v));
return t_9v;
}
Vec_0 t_10v = Sub_81(read_79(BUFFERS lamp_2v + 8u), AT(surface_4v).Origin_0f);
Vec_0 toLamp_11v = t_10v;
float t_12v = Dot_35(toLamp_11v, toLamp_11v);
float squared_13v = (t_12v + (9.99999968e-21f));
float t_14v = Sqrt(squared_13v);
float distance_15v = t_14v;
Vec_0 t_16v = Scale_30(toLamp_11v, ((1.00000000e+00f) / distance_15v));
Vec_0 direction_17v = t_16v;
float t_18v = Dot_35(direction_17v, read_79(BUFFERS lamp_2v + 19u));
if ((t_18v > (0.00000000e+00f))) {
return (MAKE(Vec_0) (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f) END);
}
Leave_42(ADDRESS(AT(surface_4v)), direction_17v, (distance_15v * (9.99984741e-01f)), ADDRESS(AT(shadow_7v)));
float t_19v = cosine_112(ADDRESS(AT(surface_4v)), direction_17v);
float t_20v = cone_182(BUFFERS lamp_2v, direction_17v);
float t_21v = window_180(BUFFERS lamp_2v, squared_13v);
Vec_0 t_22v = Scale_30(read_79(BUFFERS lamp_2v + 14u), (((t_19v * t_20v) * t_21v) / (squared_13v * chance_3v)));
return t_22v;
}
FUNCTION Value_110 SampleLamps_190(TAKES_BUFFERS uint s_1v, READS(Surface_5) surface_2v, CHANGES(Descent_121) descent_3v, float random_4v, CHANGES(Ray_7) shadow_5v) {
Vec_0 light_6v = (MAKE(Vec_0) (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f) END);
float density_7v = (0.00000000e+00f);
uint picked_8v = 0u;
Value_123 t_9v = pickLamp_131(BUFFERS s_1v, ADDRESS(AT(surface_2v)), ADDRESS(AT(descent_3v)));
uint index_10v = t_9v.result_0f;
float chance_11v = t_9v.result_1f;
float rest_12v = t_9v.result_2f;
if ((chance_11v <= (0.00000000e+00f))) {
return (MAKE(Value_110) (MAKE(Vec_0) (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f) END), (-1.00000000e+00f), 0u END);
}
uint t_13v = spanOf(word0(s_1v + 278u), ((FEATURES & 8u) != 0u ? word0(s_1v + 278u + 1u) : 0u)).at + toUint(index_10v) * 24u;
bool t_14v = false;
{
t_14v = (true == ((word0(t_13v + 0u)) != 4294967295u));
}
if (t_14v) {
Vec_2 t_15v = InTriangle_73(rest_12v, random_4v);
Value_118 t_16v = sampleGlow_155(BUFFERS s_1v, (word0(t_13v + 0u)), chance_11v, ADDRESS(AT(surface_2v)), t_15v, ADDRESS(AT(shadow_5v)));
light_6v = t_16v.result_0f;
density_7v = t_16v.result_1f;
} else {
bool t_17v = false;
{
t_17v = (true == ((word0(t_13v + 4u)) > 0u));
}
if (t_17v) {
Value_118 t_18v = sampleCell_170(BUFFERS s_1v, t_13v, chance_11v, ADDRESS(AT(surface_2v)), (MAKE(Vec_2) rest_12v, random_4v END), ADDRESS(AT(shadow_5v)));
light_6v = t_18v.result_0f;
density_7v = t_18v.result_1f;
} else {
Vec_0 t_19v = sampleLamp_189(BUFFERS s_1v, t_13v, chance_11v, ADDRESS(AT(surface_2v)), rest_12v, random_4v, ADDRESS(AT(shadow_5v)));
Vec_0 t_20v = t_19v;
float t_21v = (-1.00000000e+00f);
light_6v = t_20v;
density_7v = t_21v;
}
}
return (MAKE(Value_110) light_6v, density_7v, index_10v END);
}
FUNCTION Value_110 SampleLight_191(TAKES_BUFFERS uint s_1v, uint source_2v, READS(Surface_5) surface_3v, Vec_0 random_4v, CHANGES(Ray_7) shadow_5v) {
Vec_0 light_6v = (MAKE(Vec_0) (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f) END);
float density_7v = (0.00000000e+00f);
uint picked_8v = 0u;
bool t_9v = false;
{
t_9v = (true == (source_2v == 1u));
}
if (t_9v) {
Value_111 t_10v = sampleSuns_116(BUFFERS s_1v, ADDRESS(AT(surface_3v)), random_4v, ADDRESS(AT(shadow_5v)));
light_6v = t_10v.result_0f;
picked_8v = t_10v.result_1f;
return (MAKE(Value_110) light_6v, (-1.00000000e+00f), picked_8v END);
} else {
bool t_11v = false;
{
bool t_12v = (source_2v == 2u);
if (!t_12v) {
bool t_13v = hasLamps_117(BUFFERS s_1v);
t_12v = (!t_13v);
}
t_11v = (true == t_12v);
}
if (t_11v) {
Value_118 t_14v = sample_120(BUFFERS s_1v + 299u, ADDRESS(AT(surface_3v)), random_4v, ADDRESS(AT(shadow_5v)));
light_6v = t_14v.result_0f;
density_7v = t_14v.result_1f;
return (MAKE(Value_110) light_6v, density_7v, 0u END);
} else {
Descent_121 t_15v = StartDescent_122(BUFFERS s_1v, source_2v, random_4v.X_0f);
Descent_121 descent_16v = t_15v;
Value_110 t_17v = SampleLamps_190(BUFFERS s_1v, ADDRESS(AT(surface_3v)), ADDRESS(descent_16v), random_4v.Y_1f, ADDRESS(AT(shadow_5v)));
return (MAKE(Value_110) t_17v.result_0f, t_17v.result_1f, t_17v.result_2f END);
}
}
}
FUNCTION bool TowardLight_192(TAKES_BUFFERS uint s_1v, uint light_2v, READS(Surface_5) surface_3v, Vec_2 random_4v, CHANGES(Ray_7) shadow_5v) {
bool t_6v = hasLamps_117(BUFFERS s_1v);
bool t_7v = (!t_6v);
if (!t_7v) {
t_7v = (light_2v >= toUint(toInt(spanOf(word0(s_1v + 288u), word0(s_1v + 288u + 1u)).count)));
}
bool t_8v = t_7v;
if (!t_8v) {
t_8v = ((word0(spanOf(word0(s_1v + 288u), word0(s_1v + 288u + 1u)).at + toUint(light_2v) * 1u)) == 4294967295u);
}
if (t_8v) {
Span t_10v = spanOf(word0(s_1v + 276u), word0(s_1v + 276u + 1u));
for (int i_9v = 0; i_9v < toInt(t_10v.count); i_9v++) {
int i_11v = i_9v;
if (((word0(spanOf(word0(s_1v + 276u), word0(s_1v + 276u + 1u)).at + toUint(i_11v) * 9u + 6u)) == light_2v)) {
bool t_12v = ((word0(spanOf(word0(s_1v + 276u), word0(s_1v + 276u + 1u)).at + toUint(i_11v) * 9u + 8u)) == 0u);
if (t_12v) {
float t_13v = aim_114(BUFFERS spanOf(word0(s_1v + 276u), word0(s_1v + 276u + 1u)).at + toUint(i_11v) * 9u, ADDRESS(AT(surface_3v)), random_4v, ADDRESS(AT(shadow_5v)));
t_12v = (t_13v > (0.00000000e+00f));
}
return t_12v;
}
}
return false;
}
uint t_14v = spanOf(word0(s_1v + 278u), ((FEATURES & 8u) != 0u ? word0(s_1v + 278u + 1u) : 0u)).at + toUint((word0(spanOf(word0(s_1v + 288u), word0(s_1v + 288u + 1u)).at + toUint(light_2v) * 1u))) * 24u;
Vec_0 t_15v = Sub_81(read_79(BUFFERS t_14v + 8u), AT(surface_3v).Origin_0f);
Vec_0 toLamp_16v = t_15v;
float t_17v = Dot_35(toLamp_16v, toLamp_16v);
float t_18v = Sqrt((t_17v + (9.99999968e-21f)));
float distance_19v = t_18v;
Vec_0 t_20v = Scale_30(toLamp_16v, ((1.00000000e+00f) / distance_19v));
Vec_0 direction_21v = t_20v;
if (((word0(t_14v + 23u)) == 0u)) {
Leave_42(ADDRESS(AT(surface_3v)), direction_21v, (distance_19v * (9.99984741e-01f)), ADDRESS(AT(shadow_5v)));
} else {
uint t_22v = spanOf(word0(s_1v + 284u), word0(s_1v + 284u + 1u)).at + toUint(((word0(t_14v + 23u)) - 1u)) * 29u;
if (((word0(t_22v + 0u)) == 0u)) {
float t_23v = aimAtBall_187(BUFFERS t_22v, direction_21v, distance_19v, ADDRESS(AT(surface_3v)), random_4v, ADDRESS(AT(shadow_5v)));
} else {
Value_171 t_24v = aimAtPanel_177(BUFFERS t_22v, t_14v, ADDRESS(AT(surface_3v)), random_4v, ADDRESS(AT(shadow_5v)));
float solidAngle_25v = t_24v.result_0f;
if ((solidAngle_25v <= (0.00000000e+00f))) {
return false;
}
}
}
float t_26v = Dot_35(direction_21v, read_79(BUFFERS t_14v + 19u));
bool t_27v = (t_26v <= (0.00000000e+00f));
if (t_27v) {
float t_28v = cosine_112(ADDRESS(AT(surface_3v)), AT(shadow_5v).Direction_2f);
t_27v = (t_28v > (0.00000000e+00f));
}
return t_27v;
}
FUNCTION Albedo_162 meanAlbedo_193(TAKES_BUFFERS uint s_1v, float roughness_2v) {
Albedo_162 t_3v = readAlbedo_164(BUFFERS s_1v, 32u, (1.00000000e+00f), roughness_2v);
return t_3v;
}
FUNCTION float Spreading_194(TAKES_BUFFERS uint s_1v, READS(Lobe_11) l_2v, Vec_0 direction_3v) {
if ((AT(l_2v).spread_6f == (0.00000000e+00f))) {
return (0.00000000e+00f);
}
float t_4v = Dot_35(direction_3v, AT(l_2v).Normal_0f);
Albedo_162 t_5v = albedoAt_165(BUFFERS s_1v, t_4v, AT(l_2v).Roughness_3f);
float t_6v = lost_167(t_5v);
Albedo_162 t_7v = meanAlbedo_193(BUFFERS s_1v, AT(l_2v).Roughness_3f);
float t_8v = lost_167(t_7v);
return (t_6v / (t_8v + (9.99999997e-07f)));
}
FUNCTION Vec_0 Add_195(Vec_0 a_1v, Vec_0 b_2v) {
return (MAKE(Vec_0) (a_1v.X_0f + b_2v.X_0f), (a_1v.Y_1f + b_2v.Y_1f), (a_1v.Z_2f + b_2v.Z_2f) END);
}
FUNCTION float facetDensity_196(Vec_0 normal_1v, Vec_0 facet_2v, float width_3v) {
Vec_0 t_4v = Cross_34(normal_1v, facet_2v);
float t_5v = Dot_35(normal_1v, facet_2v);
Vec_0 t_6v = t_4v;
float t_7v = (t_5v * width_3v);
Vec_0 across_8v = t_6v;
float along_9v = t_7v;
float t_10v = Dot_35(across_8v, across_8v);
float root_11v = (width_3v / ((t_10v + (along_9v * along_9v)) + (9.99999996e-13f)));
return ((root_11v * root_11v) / (3.14159274e+00f));
}
FUNCTION float slant_197(float cosine_1v, float width_2v) {
float t_3v = Sqrt(((width_2v * width_2v) + ((((1.00000000e+00f) - (width_2v * width_2v)) * cosine_1v) * cosine_1v)));
return t_3v;
}
FUNCTION float visibility_198(float view_1v, float light_2v, float width_3v) {
float t_4v = slant_197(view_1v, width_3v);
float t_5v = slant_197(light_2v, width_3v);
return ((5.00000000e-01f) / (((light_2v * t_4v) + (view_1v * t_5v)) + (9.99999996e-13f)));
}
FUNCTION Vec_0 mirror_199(Vec_0 view_1v, Vec_0 normal_2v) {
float t_3v = Dot_35(view_1v, normal_2v);
Vec_0 t_4v = Scale_30(normal_2v, ((2.00000000e+00f) * t_3v));
Vec_0 t_5v = Sub_81(t_4v, view_1v);
return t_5v;
}
FUNCTION float grazingShare_200(float cosine_1v) {
float t_2v = saturate_72(((1.00000000e+00f) - cosine_1v));
float rest_3v = t_2v;
return (((rest_3v * rest_3v) * (rest_3v * rest_3v)) * rest_3v);
}
FUNCTION Vec_0 fresnel_201(READS(Lobe_11) l_1v, float cosine_2v) {
float t_3v = grazingShare_200(cosine_2v);
float share_4v = t_3v;
Vec_0 t_5v = Grey_101((AT(l_1v).grazing_9f * share_4v));
Vec_0 t_6v = AddScaled_39(t_5v, AT(l_1v).facing_8f, ((1.00000000e+00f) - share_4v));
return t_6v;
}
FUNCTION Vec_0 Reflectance_202(READS(Lobe_11) l_1v, Vec_0 direction_2v, float leastWidth_3v, float spreading_4v) {
float t_5v = Dot_35(direction_2v, AT(l_1v).Normal_0f);
float t_6v = t_5v;
float t_7v = (AT(l_1v).Roughness_3f * AT(l_1v).Roughness_3f);
float cosine_8v = t_6v;
float own_9v = t_7v;
float t_10v = Larger_70(own_9v, leastWidth_3v);
float width_11v = t_10v;
bool t_12v = (cosine_8v <= (0.00000000e+00f));
if (!t_12v) {
t_12v = (width_11v == (0.00000000e+00f));
}
if (t_12v) {
return (MAKE(Vec_0) (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f) END);
}
Vec_0 t_13v = Add_195(AT(l_1v).View_1f, direction_2v);
Vec_0 t_14v = Unit_36(t_13v);
Vec_0 t_15v = t_14v;
float t_16v = ((own_9v * own_9v) / (width_11v * width_11v));
Vec_0 facet_17v = t_15v;
float skirt_18v = t_16v;
float t_19v = facetDensity_196(AT(l_1v).Normal_0f, facet_17v, width_11v);
float t_20v = visibility_198(AT(l_1v).Cosine_2f, cosine_8v, width_11v);
float value_21v = ((skirt_18v * t_19v) * t_20v);
if ((skirt_18v < (1.00000000e+00f))) {
Vec_0 t_22v = mirror_199(AT(l_1v).View_1f, AT(l_1v).Normal_0f);
Vec_0 t_23v = Sub_81(t_22v, direction_2v);
float t_24v = (((8.00000000e+00f) * width_11v) * width_11v);
Vec_0 t_25v = t_23v;
float rim_26v = t_24v;
Vec_0 off_27v = t_25v;
float t_28v = Dot_35(off_27v, off_27v);
float t_29v = positive_71(((1.00000000e+00f) - (t_28v / ((2.00000000e+00f) * rim_26v))));
value_21v = (value_21v + ((((((1.00000000e+00f) - skirt_18v) * t_29v) / (((3.14159274e+00f) * rim_26v) * ((1.00000000e+00f) - (rim_26v / (6.00000000e+00f))))) * (2.00000000e+00f)) / (AT(l_1v).Cosine_2f + cosine_8v)));
}
float t_30v = Dot_35(AT(l_1v).View_1f, facet_17v);
Vec_0 t_31v = fresnel_201(ADDRESS(AT(l_1v)), t_30v);
Vec_0 t_32v = Scale_30(t_31v, value_21v);
Vec_0 t_33v = AddScaled_39(t_32v, AT(l_1v).spreadTint_7f, ((AT(l_1v).spread_6f * spreading_4v) / (3.14159274e+00f)));
return t_33v;
}
FUNCTION bool InUse_203(TAKES_BUFFERS uint c_1v) {
return (toInt(spanOf(word0(c_1v + 0u), word0(c_1v + 0u + 1u)).count) > 0);
}
FUNCTION float lobeResponse_204(TAKES_BUFFERS uint s_1v, READS(Lobe_11) l_2v) {
float width_3v = (AT(l_2v).Roughness_3f * AT(l_2v).Roughness_3f);
float response_4v = ((4.00000006e-01f) + ((1.00000000e+00f) / ((((8.00000000e+00f) * width_3v) * width_3v) + (9.99999996e-13f))));
bool t_5v = InUse_203(BUFFERS s_1v + 306u);
if (t_5v) {
float t_6v = Smaller_26(response_4v, (1.60000000e+01f));
return t_6v;
}
return response_4v;
}
FUNCTION float powerHeuristic_205(float density_1v, float other_2v) {
float t_3v = Smaller_26((other_2v / (density_1v + (2.00000001e-38f))), (1.00000000e+09f));
float ratio_4v = t_3v;
ratio_4v = (ratio_4v * ratio_4v);
return ((1.00000000e+00f) / ((1.00000000e+00f) + (ratio_4v * ratio_4v)));
}
FUNCTION float aimedShare_206(float density_1v, float response_2v) {
float t_3v = powerHeuristic_205(density_1v, (response_2v * (1.11408460e+00f)));
return t_3v;
}
FUNCTION Value_118 Glance_207(TAKES_BUFFERS uint s_1v, READS(Glint_12) g_2v, Vec_0 light_3v, float density_4v, READS(Ray_7) shadow_5v) {
Vec_0 radiance_6v = (MAKE(Vec_0) (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f) END);
float response_7v = (0.00000000e+00f);
if ((AT(shadow_5v).Far_3f == (0.00000000e+00f))) {
Albedo_162 t_8v = albedoAt_165(BUFFERS s_1v, AT(g_2v).Lobe_1f.Cosine_2f, AT(g_2v).Lobe_1f.Roughness_3f);
Albedo_162 albedo_9v = t_8v;
Vec_0 t_10v = Grey_101((AT(g_2v).Lobe_1f.grazing_9f * albedo_9v.Grazing_1f));
Vec_0 t_11v = AddScaled_39(t_10v, AT(g_2v).Lobe_1f.facing_8f, albedo_9v.Facing_0f);
Vec_0 t_12v = AddScaled_39(t_11v, AT(g_2v).Lobe_1f.spreadTint_7f, AT(g_2v).Lobe_1f.spread_6f);
Vec_0 t_13v = Mul_149(light_3v, t_12v);
Vec_0 t_14v = Scale_30(t_13v, (3.18309873e-01f));
return (MAKE(Value_118) t_14v, (0.00000000e+00f) END);
}
if ((density_4v == (-1.00000000e+00f))) {
float t_15v = Spreading_194(BUFFERS s_1v, ADDRESS(AT(g_2v).Lobe_1f), AT(shadow_5v).Direction_2f);
Vec_0 t_16v = Reflectance_202(ADDRESS(AT(g_2v).Lobe_1f), AT(shadow_5v).Direction_2f, AT(g_2v).leastWidth_3f, t_15v);
Vec_0 t_17v = Mul_149(light_3v, t_16v);
return (MAKE(Value_118) t_17v, (0.00000000e+00f) END);
}
float leastWidth_18v = (0.00000000e+00f);
float t_19v = lobeResponse_204(BUFFERS s_1v, ADDRESS(AT(g_2v).Lobe_1f));
response_7v = t_19v;
bool t_20v = InUse_203(BUFFERS s_1v + 306u);
if (t_20v) {
leastWidth_18v = AT(g_2v).leastWidth_3f;
}
float t_21v = cosine_112(ADDRESS(AT(g_2v).Surface_0f), AT(shadow_5v).Direction_2f);
float t_22v = aimedShare_206(density_4v, response_7v);
Vec_0 t_23v = Scale_30(light_3v, ((t_21v * t_22v) / (density_4v + (2.00000001e-38f))));
light_3v = t_23v;
Vec_0 t_24v = Reflectance_202(ADDRESS(AT(g_2v).Lobe_1f), AT(shadow_5v).Direction_2f, leastWidth_18v, (1.00000000e+00f));
Vec_0 t_25v = Mul_149(light_3v, t_24v);
return (MAKE(Value_118) t_25v, response_7v END);
}
FUNCTION float DirectWeight_208(READS(Surface_5) p_1v, Vec_0 direction_2v, float density_3v) {
float t_4v = Response_178(ADDRESS(AT(p_1v)), direction_2v);
float response_5v = t_4v;
float t_6v = cosine_112(ADDRESS(AT(p_1v)), direction_2v);
float t_7v = shadeBetween_179(response_5v, t_6v, density_3v);
float t_8v = aimedShare_206(density_3v, response_5v);
return ((t_7v / (density_3v + (2.00000001e-38f))) * t_8v);
}
FUNCTION float Entering_209(TAKES_BUFFERS uint s_1v, READS(Surface_5) surface_2v, Vec_0 direction_3v) {
uint t_4v = MaterialOf_127(BUFFERS s_1v, AT(surface_2v).Triangle_3f);
if ((((word0(t_4v + 9u)) & 32u) != 0u)) {
return (1.00000000e+00f);
}
Lobe_11 l_5v = (MAKE(Lobe_11) (MAKE(Vec_0) (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f) END), (MAKE(Vec_0) (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f) END), (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f), (MAKE(Vec_0) (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f) END), (MAKE(Vec_0) (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f) END), (0.00000000e+00f) END);
float t_6v = Dot_35(direction_3v, AT(surface_2v).Normal_1f);
readSheen_168(BUFFERS s_1v, AT(surface_2v).Triangle_3f, AT(surface_2v).At_4f, t_6v, ADDRESS(l_5v));
Albedo_162 t_7v = albedoAt_165(BUFFERS s_1v, l_5v.Cosine_2f, l_5v.Roughness_3f);
float t_8v = pastCoat_166(ADDRESS(l_5v), t_7v);
Albedo_162 t_9v = meanAlbedo_193(BUFFERS s_1v, l_5v.Roughness_3f);
float t_10v = pastCoat_166(ADDRESS(l_5v), t_9v);
return (t_8v / (t_10v + (9.99999972e-10f)));
}
FUNCTION Value_118 Receive_210(TAKES_BUFFERS uint s_1v, READS(Surface_5) surface_2v, Vec_0 light_3v, float density_4v, READS(Ray_7) shadow_5v, bool atSite_6v) {
Vec_0 irradiance_7v = (MAKE(Vec_0) (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f) END);
float response_8v = (0.00000000e+00f);
if ((density_4v != (-1.00000000e+00f))) {
float t_9v = DirectWeight_208(ADDRESS(AT(surface_2v)), AT(shadow_5v).Direction_2f, density_4v);
Vec_0 t_10v = Scale_30(light_3v, t_9v);
float t_11v = Response_178(ADDRESS(AT(surface_2v)), AT(shadow_5v).Direction_2f);
return (MAKE(Value_118) t_10v, t_11v END);
}
bool t_12v = Glossy_21(BUFFERS s_1v);
bool t_13v = t_12v;
if (t_13v) {
t_13v = (AT(shadow_5v).Far_3f > (0.00000000e+00f));
}
bool t_14v = t_13v;
if (t_14v) {
bool t_15v = (!atSite_6v);
if (!t_15v) {
t_15v = ((word0(s_1v + 306u + 11u)) != 0u);
}
t_14v = t_15v;
}
if (t_14v) {
float t_16v = Entering_209(BUFFERS s_1v, ADDRESS(AT(surface_2v)), AT(shadow_5v).Direction_2f);
Vec_0 t_17v = Scale_30(light_3v, t_16v);
return (MAKE(Value_118) t_17v, (0.00000000e+00f) END);
}
return (MAKE(Value_118) light_3v, (0.00000000e+00f) END);
}
FUNCTION float Counted_211(READS(Surface_5) p_1v, uint source_2v, Vec_0 direction_3v) {
bool t_4v = (source_2v == 1u);
if (!t_4v) {
t_4v = (source_2v == 3u);
}
if (t_4v) {
float t_5v = cosine_112(ADDRESS(AT(p_1v)), direction_3v);
return t_5v;
}
float t_6v = cosine_112(ADDRESS(AT(p_1v)), direction_3v);
float t_7v = Response_178(ADDRESS(AT(p_1v)), direction_3v);
float t_8v = Larger_70(t_6v, t_7v);
return t_8v;
}
FUNCTION bool Skirts_212(READS(Surface_5) p_1v, READS(Ray_7) shadow_2v) {
float t_3v = Dot_35(AT(shadow_2v).Direction_2f, AT(p_1v).Plane_2f);
return (t_3v <= (-AT(p_1v).Round_5f));
}
FUNCTION Vec_0 toTangentPlane_213(TAKES_BUFFERS READS(Surface_5) surface_1v, uint vertex_2v) {
Vec_0 normal_3v = read_79(BUFFERS vertex_2v + 3u);
float t_4v = Dot_35(normal_3v, AT(surface_1v).Plane_2f);
if ((t_4v < (0.00000000e+00f))) {
Vec_0 t_5v = Scale_30(normal_3v, (-1.00000000e+00f));
normal_3v = t_5v;
}
Vec_0 t_6v = Sub_81(read_79(BUFFERS vertex_2v + 0u), AT(surface_1v).Origin_0f);
float t_7v = Dot_35(t_6v, normal_3v);
float t_8v = positive_71(t_7v);
Vec_0 t_9v = Scale_30(normal_3v, t_8v);
return t_9v;
}
FUNCTION float Length_214(Vec_0 a_1v) {
float t_2v = Dot_35(a_1v, a_1v);
float t_3v = Sqrt(t_2v);
return t_3v;
}
FUNCTION bool Raise_215(TAKES_BUFFERS uint s_1v, READS(Surface_5) surface_2v, CHANGES(Ray_7) shadow_3v, CHANGES(Ray_7) climb_4v) {
uint t_5v = spanOf(word0(s_1v + 2u), word0(s_1v + 2u + 1u)).at + toUint(AT(surface_2v).Triangle_3f) * 4u;
Vec_0 t_6v = toTangentPlane_213(BUFFERS ADDRESS(AT(surface_2v)), spanOf(word0(s_1v + 0u), word0(s_1v + 0u + 1u)).at + toUint((word0(t_5v + 0u))) * 6u);
Vec_0 t_7v = toTangentPlane_213(BUFFERS ADDRESS(AT(surface_2v)), spanOf(word0(s_1v + 0u), word0(s_1v + 0u + 1u)).at + toUint((word0(t_5v + 1u))) * 6u);
Vec_0 t_8v = toTangentPlane_213(BUFFERS ADDRESS(AT(surface_2v)), spanOf(word0(s_1v + 0u), word0(s_1v + 0u + 1u)).at + toUint((word0(t_5v + 2u))) * 6u);
Vec_0 t_9v = Blend_88(t_6v, t_7v, t_8v, AT(surface_2v).At_4f);
Vec_0 rise_10v = t_9v;
float t_11v = Dot_35(rise_10v, AT(surface_2v).Plane_2f);
if ((t_11v <= (0.00000000e+00f))) {
return false;
}
Leave_42(ADDRESS(AT(surface_2v)), rise_10v, (1.00000000e+00f), ADDRESS(AT(climb_4v)));
Vec_0 t_12v = Add_195(AT(surface_2v).Origin_0f, rise_10v);
Vec_0 t_13v = t_12v;
uint t_14v = 4294967295u;
AT(shadow_3v).Origin_0f = t_13v;
AT(shadow_3v).From_4f = t_14v;
if ((AT(shadow_3v).Far_3f < (3.00000001e+38f))) {
Vec_0 t_15v = Scale_30(AT(shadow_3v).Direction_2f, AT(shadow_3v).Far_3f);
Vec_0 t_16v = Sub_81(t_15v, rise_10v);
Vec_0 toLight_17v = t_16v;
Vec_0 t_18v = Unit_36(toLight_17v);
float t_19v = Length_214(toLight_17v);
Vec_0 t_20v = t_18v;
float t_21v = t_19v;
AT(shadow_3v).Direction_2f = t_20v;
AT(shadow_3v).Far_3f = t_21v;
}
return true;
}
FUNCTION uint BrightTriangle_216(TAKES_BUFFERS uint s_1v, READS(Surface_5) surface_2v, CHANGES(Descent_121) descent_3v) {
Value_123 t_4v = pickLamp_131(BUFFERS s_1v, ADDRESS(AT(surface_2v)), ADDRESS(AT(descent_3v)));
uint index_5v = t_4v.result_0f;
float rest_6v = t_4v.result_2f;
uint t_7v = spanOf(word0(s_1v + 278u), ((FEATURES & 8u) != 0u ? word0(s_1v + 278u + 1u) : 0u)).at + toUint(index_5v) * 24u;
Span t_8v = spanOf(spanOf(word0(s_1v + 296u), word0(s_1v + 296u + 1u)).at + toUint((word0(t_7v + 3u))) * 10u, spanOf(word0(s_1v + 296u), word0(s_1v + 296u + 1u)).count - toUint((word0(t_7v + 3u))));
Span t_9v = spanOf(t_8v.at + 0u * 10u, toUint((word0(t_7v + 4u))) - 0u);
uint t_10v = patchAmong_156(BUFFERS t_9v, rest_6v);
return ((word0(t_10v + 0u)) / 2u);
}
FUNCTION void Begin_217(CHANGES(Crossing_13) c_1v, float density_2v, float response_3v) {
Vec_0 t_4v = Grey_101((1.00000000e+00f));
Vec_0 t_5v = t_4v;
Vec_0 t_6v = (MAKE(Vec_0) (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f) END);
float t_7v = (1.00000000e+00f);
uint t_8v = 0u;
float t_9v = (0.00000000e+00f);
AT(c_1v).straight_0f = t_5v;
AT(c_1v).bent_1f = t_6v;
AT(c_1v).narrowing_2f = t_7v;
AT(c_1v).medium_3f = t_8v;
AT(c_1v).since_4f = t_9v;
if ((density_2v != (-1.00000000e+00f))) {
float t_10v = Larger_70(response_3v, (1.60000000e+01f));
float t_11v = aimedShare_206(density_2v, t_10v);
float t_12v = aimedShare_206(density_2v, response_3v);
AT(c_1v).narrowing_2f = (t_11v / (t_12v + (2.00000001e-38f)));
}
}
FUNCTION void takeAim_218(TAKES_BUFFERS CHANGES(Lane_17) l_1v, uint w_2v, uint o_3v, Vec_0 random_4v, Span records_5v) {
uint t_6v = highestOne((AT(l_1v).laneCore_0f.pending_7f & (-AT(l_1v).laneCore_0f.pending_7f)));
AT(l_1v).laneCore_0f.aim_8f = t_6v;
AT(l_1v).laneCore_0f.pending_7f = (AT(l_1v).laneCore_0f.pending_7f & (AT(l_1v).laneCore_0f.pending_7f - 1u));
aimOrLeave_105(ADDRESS(AT(l_1v)));
Surface_5 t_7v = receiver_107(BUFFERS ADDRESS(AT(l_1v)), w_2v);
uint t_8v = source_108(ADDRESS(AT(l_1v)));
Surface_5 t_9v = t_7v;
uint t_10v = t_8v;
bool t_11v = (AT(l_1v).laneCore_0f.errand_3f != 0u);
Surface_5 surface_12v = t_9v;
uint source_13v = t_10v;
bool atSite_14v = t_11v;
if ((!atSite_14v)) {
Vec_0 t_15v = RandomPoint_109(ADDRESS(AT(l_1v).laneCore_0f.path_4f));
random_4v = t_15v;
}
Vec_0 light_16v = (MAKE(Vec_0) (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f) END);
Ray_7 shadow_17v = (MAKE(Ray_7) (MAKE(Vec_0) (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f) END), (0.00000000e+00f), (MAKE(Vec_0) (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f) END), (0.00000000e+00f), 0u END);
Ray_7 climb_18v = (MAKE(Ray_7) (MAKE(Vec_0) (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f) END), (0.00000000e+00f), (MAKE(Vec_0) (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f) END), (0.00000000e+00f), 0u END);
float response_19v = (0.00000000e+00f);
float density_20v = (-1.00000000e+00f);
if ((source_13v != 5u)) {
Value_110 t_21v = SampleLight_191(BUFFERS w_2v + 0u, source_13v, ADDRESS(surface_12v), random_4v, ADDRESS(shadow_17v));
light_16v = t_21v.result_0f;
density_20v = t_21v.result_1f;
AT(l_1v).split_1f.pick_2f.Number_0f = t_21v.result_2f;
} else {
bool t_22v = TowardLight_192(BUFFERS w_2v + 0u, (word1(o_3v + 0u + 1u)), ADDRESS(surface_12v), (MAKE(Vec_2) random_4v.X_0f, random_4v.Y_1f END), ADDRESS(shadow_17v));
if (t_22v) {
Vec_0 t_23v = Grey_101((1.00000000e+00f));
light_16v = t_23v;
}
}
float t_24v = Sum_115(light_16v);
if ((t_24v <= (0.00000000e+00f))) {
return;
}
bool t_25v = fromGlint_106(BUFFERS ADDRESS(AT(l_1v)), w_2v);
if (t_25v) {
Value_118 t_26v = Glance_207(BUFFERS w_2v + 0u, ADDRESS(AT(l_1v).gloss_2f.glint_0f), light_16v, density_20v, ADDRESS(shadow_17v));
light_16v = t_26v.result_0f;
response_19v = t_26v.result_1f;
} else {
Value_118 t_27v = Receive_210(BUFFERS w_2v + 0u, ADDRESS(surface_12v), light_16v, density_20v, ADDRESS(shadow_17v), atSite_14v);
light_16v = t_27v.result_0f;
response_19v = t_27v.result_1f;
}
if (atSite_14v) {
float t_28v = Counted_211(ADDRESS(surface_12v), source_13v, shadow_17v.Direction_2f);
Vec_0 t_29v = shadow_17v.Direction_2f;
float t_30v = t_28v;
AT(l_1v).laneCore_0f.path_4f.Sample_0f.Bearing_6f.Toward_0f = t_29v;
AT(l_1v).laneCore_0f.path_4f.Sample_0f.Bearing_6f.Cosine_1f = t_30v;
record_49(BUFFERS ADDRESS(AT(l_1v)), o_3v, records_5v, 2u);
}
float t_31v = Sum_115(light_16v);
bool t_32v = (t_31v <= (0.00000000e+00f));
if (!t_32v) {
bool t_33v = Skirts_212(ADDRESS(surface_12v), ADDRESS(shadow_17v));
bool t_34v = t_33v;
if (t_34v) {
bool t_35v = Raise_215(BUFFERS w_2v + 0u, ADDRESS(surface_12v), ADDRESS(shadow_17v), ADDRESS(climb_18v));
t_34v = (!t_35v);
}
t_32v = t_34v;
}
if (t_32v) {
return;
}
bool t_36v = splits_19(BUFFERS w_2v);
bool t_37v = t_36v;
if (t_37v) {
bool t_38v = hasLamps_117(BUFFERS w_2v + 0u);
t_37v = t_38v;
}
bool t_39v = t_37v;
if (t_39v) {
t_39v = (source_13v == 4u);
}
bool t_40v = t_39v;
if (t_40v) {
t_40v = ((word0(w_2v + 333u + 1u)) > 1u);
}
if (t_40v) {
Descent_121 t_41v = StartDescent_122(BUFFERS w_2v + 0u, source_13v, random_4v.X_0f);
Descent_121 descent_42v = t_41v;
uint t_43v = BrightTriangle_216(BUFFERS w_2v + 0u, ADDRESS(surface_12v), ADDRESS(descent_42v));
AT(l_1v).split_1f.pick_2f.Triangle_1f = t_43v;
}
Begin_217(ADDRESS(AT(l_1v).gloss_2f.crossing_1f), density_20v, response_19v);
uint t_44v = 5u;
Ray_7 t_45v = shadow_17v;
Vec_0 t_46v = light_16v;
Vec_0 t_47v = climb_18v.Direction_2f;
uint t_48v = shadow_17v.From_4f;
AT(l_1v).laneCore_0f.phase_0f = t_44v;
AT(l_1v).laneCore_0f.ray_5f = t_45v;
AT(l_1v).laneCore_0f.carried_9f = t_46v;
AT(l_1v).laneCore_0f.rise_10f = t_47v;
AT(l_1v).veils_3f.ray_0f.From_4f = t_48v;
}
FUNCTION void lighten_219(TAKES_BUFFERS CHANGES(Lane_17) l_1v, uint w_2v) {
uint t_3v = 0u;
uint t_4v = 0u;
uint t_5v = 4294967295u;
Vec_0 t_6v = (MAKE(Vec_0) (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f) END);
Vec_2 t_7v = (MAKE(Vec_2) (0.00000000e+00f), (0.00000000e+00f) END);
uint t_8v = 0u;
Vec_0 t_9v = (MAKE(Vec_0) (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f) END);
uint t_10v = 0u;
AT(l_1v).laneCore_0f.path_4f.Sample_0f.Site_0f = t_3v;
AT(l_1v).laneCore_0f.path_4f.Sample_0f.Buried_2f = t_4v;
AT(l_1v).laneCore_0f.path_4f.Sample_0f.Cell_4f = t_5v;
AT(l_1v).laneCore_0f.path_4f.Sample_0f.Bearing_6f.Toward_0f = t_6v;
AT(l_1v).laneCore_0f.path_4f.Sample_0f.Sight_8f.At_1f = t_7v;
AT(l_1v).laneCore_0f.path_4f.Sample_0f.Sight_8f.Face_2f = t_8v;
AT(l_1v).laneCore_0f.path_4f.cached_5f = t_9v;
AT(l_1v).laneCore_0f.path_4f.settled_6f = t_10v;
bool t_11v = Glossy_21(BUFFERS w_2v + 0u);
if ((!t_11v)) {
float t_12v = (0.00000000e+00f);
uint t_13v = 0u;
uint t_14v = 0u;
uint t_15v = 0u;
float t_16v = (0.00000000e+00f);
float t_17v = (0.00000000e+00f);
AT(l_1v).laneCore_0f.path_4f.response_8f = t_12v;
AT(l_1v).laneCore_0f.path_4f.bends_9f = t_13v;
AT(l_1v).laneCore_0f.path_4f.medium_10f = t_14v;
AT(l_1v).laneCore_0f.path_4f.beganInside_11f = t_15v;
AT(l_1v).laneCore_0f.path_4f.travelled_12f = t_16v;
AT(l_1v).laneCore_0f.path_4f.glimpsedGlass_13f = t_17v;
}
}
struct search_220 { uint trees_0f; bool anyHit_1f; bool facing_2f; }; NAME_TYPE(search_220)
FUNCTION search_220 search_221(uint p_1v) {
bool t_2v = (p_1v == 5u);
if (!t_2v) {
t_2v = (p_1v == 8u);
}
bool t_3v = t_2v;
if (!t_3v) {
t_3v = (p_1v == 9u);
}
bool t_4v = (p_1v != 6u);
if (t_4v) {
t_4v = (p_1v != 7u);
}
bool t_5v = t_4v;
if (t_5v) {
t_5v = (p_1v != 11u);
}
search_220 s_6v = (MAKE(search_220) 7u, t_3v, t_5v END);
uint t_7v = p_1v;
bool t_8v = false;
{
t_8v = (t_7v == 5u);
}
if (!t_8v) {
t_8v = (t_7v == 9u);
}
if (!t_8v) {
t_8v = (t_7v == 10u);
}
if (t_8v) {
s_6v.trees_0f = 1u;
} else {
bool t_9v = false;
{
t_9v = (t_7v == 6u);
}
if (!t_9v) {
t_9v = (t_7v == 11u);
}
if (t_9v) {
s_6v.trees_0f = 2u;
} else {
bool t_10v = false;
{
t_10v = (t_7v == 7u);
}
if (t_10v) {
s_6v.trees_0f = 4u;
} else {
bool t_11v = false;
{
t_11v = (t_7v == 8u);
}
if (t_11v) {
s_6v.trees_0f = 3u;
} else {
}
}
}
}
bool t_12v = s_6v.facing_2f;
if (t_12v) {
t_12v = (!s_6v.anyHit_1f);
}
s_6v.facing_2f = t_12v;
return s_6v;
}
FUNCTION void SeekTwin_222(CHANGES(Ray_7) ray_1v, Hit_3 hit_2v) {
uint t_3v = (hit_2v.Face_2f / 2u);
float t_4v = (hit_2v.Distance_0f * (1.00024414e+00f));
AT(ray_1v).From_4f = t_3v;
AT(ray_1v).Far_3f = t_4v;
}
FUNCTION bool traceable_223(Ray_7 ray_1v) {
Vec_0 t_2v = Abs_82(ray_1v.Direction_2f);
float t_3v = Largest_25(t_2v);
uint t_4v = bitsOf(t_3v);
uint longest_5v = t_4v;
uint t_6v = bitsOf((1.00000000e-30f));
bool t_7v = (longest_5v > t_6v);
if (t_7v) {
Vec_0 t_8v = Abs_82(ray_1v.Origin_0f);
float t_9v = Largest_25(t_8v);
uint t_10v = bitsOf(t_9v);
uint t_11v = max(longest_5v, t_10v);
uint t_12v = bitsOf((3.00000001e+38f));
t_7v = (t_11v < t_12v);
}
return t_7v;
}
struct course_224 { Vec_0 origin_0f; Vec_0 inverse_1f; uint earlyX_2f; uint earlyY_3f; uint earlyZ_4f; }; NAME_TYPE(course_224)
FUNCTION float reciprocal_225(float direction_1v, float least_2v) {
float t_3v = Abs(direction_1v);
float t_4v = Larger_70(t_3v, least_2v);
uint t_5v = bitsOf(t_4v);
uint t_6v = bitsOf(direction_1v);
float t_7v = fromBits((t_5v | (t_6v & 2147483648u)));
return ((1.00000000e+00f) / t_7v);
}
FUNCTION uint signMask_226(float x_1v) {
uint t_2v = bitsOf(x_1v);
return toUint((toInt(t_2v) >> min(toUint(31), 31u)));
}
FUNCTION course_224 courseOf_227(Ray_7 ray_1v) {
Vec_0 d_2v = ray_1v.Direction_2f;
Vec_0 t_3v = Abs_82(d_2v);
float t_4v = Largest_25(t_3v);
float t_5v = Larger_70((t_4v * (8.67361738e-19f)), (1.00000000e-30f));
float least_6v = t_5v;
float t_7v = reciprocal_225(d_2v.X_0f, least_6v);
float t_8v = reciprocal_225(d_2v.Y_1f, least_6v);
float t_9v = reciprocal_225(d_2v.Z_2f, least_6v);
uint t_10v = signMask_226(d_2v.X_0f);
uint t_11v = signMask_226(d_2v.Y_1f);
uint t_12v = signMask_226(d_2v.Z_2f);
return (MAKE(course_224) ray_1v.Origin_0f, (MAKE(Vec_0) t_7v, t_8v, t_9v END), (252645135u ^ t_10v), (16711935u ^ t_11v), (65535u ^ t_12v) END);
}
struct shear_228 { Vec_0 origin_0f; Vec_0 slope_1f; uint x_2f; uint y_3f; uint z_4f; float near_5f; uint from_6f; }; NAME_TYPE(shear_228)
FUNCTION float Axis_229(Vec_0 a_1v, uint axis_2v) {
uint t_3v = axis_2v;
bool t_4v = false;
{
t_4v = (t_3v == 0u);
}
if (t_4v) {
return a_1v.X_0f;
} else {
bool t_5v = false;
{
t_5v = (t_3v == 1u);
}
if (t_5v) {
return a_1v.Y_1f;
} else {
}
}
return a_1v.Z_2f;
}
FUNCTION shear_228 shearOf_230(Ray_7 ray_1v) {
Vec_0 t_2v = Abs_82(ray_1v.Direction_2f);
Vec_0 size_3v = t_2v;
uint z_4v = 2u;
bool t_5v = (size_3v.Y_1f <= size_3v.X_0f);
if (t_5v) {
t_5v = (size_3v.Z_2f <= size_3v.X_0f);
}
if (t_5v) {
z_4v = 0u;
} else {
if ((size_3v.Z_2f <= size_3v.Y_1f)) {
z_4v = 1u;
}
}
uint t_6v = ((z_4v + 1u) % 3u);
uint t_7v = ((z_4v + 2u) % 3u);
uint x_8v = t_6v;
uint y_9v = t_7v;
float t_10v = Axis_229(ray_1v.Direction_2f, z_4v);
float along_11v = ((1.00000000e+00f) / t_10v);
float t_12v = Axis_229(ray_1v.Origin_0f, x_8v);
float t_13v = Axis_229(ray_1v.Origin_0f, y_9v);
float t_14v = Axis_229(ray_1v.Origin_0f, z_4v);
float t_15v = Axis_229(ray_1v.Direction_2f, x_8v);
float t_16v = Axis_229(ray_1v.Direction_2f, y_9v);
return (MAKE(shear_228) (MAKE(Vec_0) t_12v, t_13v, t_14v END), (MAKE(Vec_0) (t_15v * along_11v), (t_16v * along_11v), (-along_11v) END), x_8v, y_9v, z_4v, ray_1v.Near_1f, ray_1v.From_4f END);
}
struct siblings_231 { uint first_0f; uint slots_1f; }; NAME_TYPE(siblings_231)
struct Value_232 { siblings_231 items[16]; }; NAME_TYPE(Value_232)
struct leaves_233 { uint firstRow_0f; uint all_1f; uint left_2f; }; NAME_TYPE(leaves_233)
FUNCTION uint preferring_234(uint slots_1v, uint early_2v) {
if (((slots_1v & early_2v) != 0u)) {
return (slots_1v & early_2v);
}
return slots_1v;
}
FUNCTION uint nearest_235(READS(course_224) c_1v, uint slots_2v) {
uint t_3v = preferring_234(slots_2v, AT(c_1v).earlyZ_4f);
uint t_4v = preferring_234(t_3v, AT(c_1v).earlyY_3f);
uint t_5v = preferring_234(t_4v, AT(c_1v).earlyX_2f);
return t_5v;
}
struct CompactSides_236 { Value_136 Low_0f; Value_136 High_1f; }; NAME_TYPE(CompactSides_236)
struct CompactNode_237 { Vec_0 Corner_0f; uint StepsXY_1f; uint StepZAndBias_2f; uint Contents_3f; uint FirstNode_4f; uint FirstRow_5f; CompactSides_236 X_6f; CompactSides_236 Y_7f; CompactSides_236 Z_8f; }; NAME_TYPE(CompactNode_237)
FUNCTION CompactNode_237 read_238(TAKES_BUFFERS uint at) { CompactNode_237 v; Quad q; q = quad0(at + 0u); v.Corner_0f.X_0f = fromBits(q.x); v.Corner_0f.Y_1f = fromBits(q.y); v.Corner_0f.Z_2f = fromBits(q.z); v.StepsXY_1f = (q.w); q = quad0(at + 4u); v.StepZAndBias_2f = (q.x); v.Contents_3f = (q.y); v.FirstNode_4f = (q.z); v.FirstRow_5f = (q.w); q = quad0(at + 8u); v.X_6f.Low_0f.items[0] = (q.x); v.X_6f.Low_0f.items[1] = (q.y); v.X_6f.High_1f.items[0] = (q.z); v.X_6f.High_1f.items[1] = (q.w); q = quad0(at + 12u); v.Y_7f.Low_0f.items[0] = (q.x); v.Y_7f.Low_0f.items[1] = (q.y); v.Y_7f.High_1f.items[0] = (q.z); v.Y_7f.High_1f.items[1] = (q.w); q = quad0(at + 16u); v.Z_8f.Low_0f.items[0] = (q.x); v.Z_8f.Low_0f.items[1] = (q.y); v.Z_8f.High_1f.items[0] = (q.z); v.Z_8f.High_1f.items[1] = (q.w); return v; }
struct passage_239 { uint in_0f; uint out_1f; float start_2f; float pace_3f; }; NAME_TYPE(passage_239)
FUNCTION passage_239 passageOf_240(uint low_1v, uint high_2v, float toCorner_3v, float step_4v, float inverse_5v) {
passage_239 p_6v = (MAKE(passage_239) low_1v, high_2v, (toCorner_3v * inverse_5v), (step_4v * inverse_5v) END);
if ((inverse_5v < (0.00000000e+00f))) {
uint t_7v = high_2v;
uint t_8v = low_1v;
p_6v.in_0f = t_7v;
p_6v.out_1f = t_8v;
}
return p_6v;
}
FUNCTION int to_241(READS(passage_239) p_1v, uint lines_2v, uint slot_3v, uint bias_4v) {
if ((slot_3v >= 2u)) {
uint t_5v = bitsOf(((toFloat((shiftRight(lines_2v, toUint((8u * slot_3v))) & 255u)) * AT(p_1v).pace_3f) + AT(p_1v).start_2f));
return toInt(t_5v);
}
float t_6v = fromBits(((shiftLeft(lines_2v, toUint((8u - (8u * slot_3v)))) & 65280u) | bias_4v));
uint t_7v = bitsOf(((t_6v * AT(p_1v).pace_3f) + (AT(p_1v).start_2f - ((3.27680000e+04f) * AT(p_1v).pace_3f))));
return toInt(t_7v);
}
FUNCTION uint entered_242(READS(course_224) c_1v, READS(CompactNode_237) node_2v, float near_3v, float far_4v) {
Vec_0 t_5v = Sub_81(AT(node_2v).Corner_0f, AT(c_1v).origin_0f);
Vec_0 t_6v = t_5v;
uint t_7v = (AT(node_2v).StepZAndBias_2f & 4294901760u);
Vec_0 toCorner_8v = t_6v;
uint bias_9v = t_7v;
float t_10v = fromBits((AT(node_2v).StepsXY_1f << 16));
float t_11v = fromBits((AT(node_2v).StepsXY_1f & 4294901760u));
float t_12v = fromBits((AT(node_2v).StepZAndBias_2f << 16));
Vec_0 step_13v = (MAKE(Vec_0) t_10v, t_11v, t_12v END);
uint signs_14v = 0u;
uint t_16v = 2u;
UNROLL for (uint i_15v = 0u; i_15v < 2u; i_15v++) {
uint half_17v = i_15v;
passage_239 t_18v = passageOf_240(AT(node_2v).X_6f.Low_0f.items[toUint((1u - half_17v))], AT(node_2v).X_6f.High_1f.items[toUint((1u - half_17v))], toCorner_8v.X_0f, step_13v.X_0f, AT(c_1v).inverse_1f.X_0f);
passage_239 x_19v = t_18v;
passage_239 t_20v = passageOf_240(AT(node_2v).Y_7f.Low_0f.items[toUint((1u - half_17v))], AT(node_2v).Y_7f.High_1f.items[toUint((1u - half_17v))], toCorner_8v.Y_1f, step_13v.Y_1f, AT(c_1v).inverse_1f.Y_1f);
passage_239 y_21v = t_20v;
passage_239 t_22v = passageOf_240(AT(node_2v).Z_8f.Low_0f.items[toUint((1u - half_17v))], AT(node_2v).Z_8f.High_1f.items[toUint((1u - half_17v))], toCorner_8v.Z_2f, step_13v.Z_2f, AT(c_1v).inverse_1f.Z_2f);
passage_239 z_23v = t_22v;
uint t_25v = 4u;
UNROLL for (uint i_24v = 0u; i_24v < 4u; i_24v++) {
uint fromLast_26v = i_24v;
uint slot_27v = (3u - fromLast_26v);
int t_28v = to_241(ADDRESS(x_19v), x_19v.in_0f, slot_27v, bias_9v);
int t_29v = to_241(ADDRESS(y_21v), y_21v.in_0f, slot_27v, bias_9v);
int t_30v = to_241(ADDRESS(z_23v), z_23v.in_0f, slot_27v, bias_9v);
uint t_31v = bitsOf(near_3v);
int t_32v = max(max(max(t_28v, t_29v), t_30v), toInt(t_31v));
int entry_33v = t_32v;
int t_34v = to_241(ADDRESS(x_19v), x_19v.out_1f, slot_27v, bias_9v);
int t_35v = to_241(ADDRESS(y_21v), y_21v.out_1f, slot_27v, bias_9v);
int t_36v = to_241(ADDRESS(z_23v), z_23v.out_1f, slot_27v, bias_9v);
uint t_37v = bitsOf(far_4v);
int t_38v = min(min(min(t_34v, t_35v), t_36v), toInt(t_37v));
int exit_39v = t_38v;
float t_40v = fromBits(toUint(entry_33v));
float t_41v = fromBits(toUint(exit_39v));
uint t_42v = bitsOf((t_40v - (t_41v * (1.00000381e+00f))));
signs_14v = ((signs_14v << 4) | (t_42v >> 28));
}
}
return (((signs_14v >> 3) & 286331153u) * 15u);
}
struct TriangleRow_243 { float A_0f; float B_1f; float C_2f; uint Triangle_3f; }; NAME_TYPE(TriangleRow_243)
FUNCTION TriangleRow_243 read_244(TAKES_BUFFERS uint at) { TriangleRow_243 v; Quad q; q = quad0(at + 0u); v.A_0f = fromBits(q.x); v.B_1f = fromBits(q.y); v.C_2f = fromBits(q.z); v.Triangle_3f = (q.w); return v; }
FUNCTION Vec_0 corner_245(READS(shear_228) s_1v, Vec_0 p_2v) {
float depth_3v = exactDifference(AT(s_1v).origin_0f.Z_2f, p_2v.Z_2f);
return (MAKE(Vec_0) exactDifference(exactDifference(AT(s_1v).origin_0f.X_0f, p_2v.X_0f), exactProduct(AT(s_1v).slope_1f.X_0f, depth_3v)), exactDifference(exactDifference(AT(s_1v).origin_0f.Y_1f, p_2v.Y_1f), exactProduct(AT(s_1v).slope_1f.Y_1f, depth_3v)), depth_3v END);
}
FUNCTION void testTriangle_246(READS(shear_228) s_1v, Vec_0 first_2v, Vec_0 second_3v, Vec_0 third_4v, uint triangle_5v, CHANGES(Hit_3) hit_6v) {
Vec_0 t_7v = corner_245(ADDRESS(AT(s_1v)), first_2v);
Vec_0 t_8v = corner_245(ADDRESS(AT(s_1v)), second_3v);
Vec_0 t_9v = corner_245(ADDRESS(AT(s_1v)), third_4v);
Vec_0 t_10v = t_7v;
Vec_0 t_11v = t_8v;
Vec_0 t_12v = t_9v;
Vec_0 a_13v = t_10v;
Vec_0 b_14v = t_11v;
Vec_0 c_15v = t_12v;
float weightA_16v = exactDifference(exactProduct(c_15v.X_0f, b_14v.Y_1f), exactProduct(c_15v.Y_1f, b_14v.X_0f));
float weightB_17v = exactDifference(exactProduct(a_13v.X_0f, c_15v.Y_1f), exactProduct(a_13v.Y_1f, c_15v.X_0f));
float weightC_18v = exactDifference(exactProduct(b_14v.X_0f, a_13v.Y_1f), exactProduct(b_14v.Y_1f, a_13v.X_0f));
bool t_19v = (weightA_16v < (0.00000000e+00f));
if (!t_19v) {
t_19v = (weightB_17v < (0.00000000e+00f));
}
bool t_20v = t_19v;
if (!t_20v) {
t_20v = (weightC_18v < (0.00000000e+00f));
}
bool t_21v = (weightA_16v > (0.00000000e+00f));
if (!t_21v) {
t_21v = (weightB_17v > (0.00000000e+00f));
}
bool t_22v = t_21v;
if (!t_22v) {
t_22v = (weightC_18v > (0.00000000e+00f));
}
if ((t_20v == t_22v)) {
return;
}
float share_23v = ((1.00000000e+00f) / exactSum(exactSum(weightA_16v, weightB_17v), weightC_18v));
float facing_24v = exactProduct(share_23v, AT(s_1v).slope_1f.Z_2f);
float distance_25v = exactProduct(exactSum(exactSum(exactProduct(weightA_16v, a_13v.Z_2f), exactProduct(weightB_17v, b_14v.Z_2f)), exactProduct(weightC_18v, c_15v.Z_2f)), facing_24v);
bool t_26v = (AT(s_1v).near_5f < distance_25v);
if (t_26v) {
t_26v = (distance_25v < AT(hit_6v).Distance_0f);
}
bool t_27v = t_26v;
if (t_27v) {
t_27v = (triangle_5v != AT(s_1v).from_6f);
}
if (t_27v) {
uint t_28v = bitsOf(facing_24v);
AT(hit_6v) = (MAKE(Hit_3) distance_25v, (MAKE(Vec_2) exactProduct(weightB_17v, share_23v), exactProduct(weightC_18v, share_23v) END), ((2u * triangle_5v) + ((~t_28v) >> 31)) END);
}
}
FUNCTION void testNext_247(TAKES_BUFFERS CHANGES(leaves_233) l_1v, Span rows_2v, READS(shear_228) ray_3v, CHANGES(Hit_3) hit_4v) {
uint before_5v = ((AT(l_1v).left_2f - 1u) & ~AT(l_1v).left_2f);
AT(l_1v).left_2f = (AT(l_1v).left_2f & (AT(l_1v).left_2f - 1u));
uint t_6v = onesIn((AT(l_1v).all_1f & before_5v));
uint row_7v = (AT(l_1v).firstRow_0f + (3u * t_6v));
TriangleRow_243 t_8v = read_244(BUFFERS rows_2v.at + toUint((row_7v + AT(ray_3v).x_2f)) * 4u);
TriangleRow_243 t_9v = read_244(BUFFERS rows_2v.at + toUint((row_7v + AT(ray_3v).y_3f)) * 4u);
TriangleRow_243 t_10v = read_244(BUFFERS rows_2v.at + toUint((row_7v + AT(ray_3v).z_4f)) * 4u);
TriangleRow_243 x_11v = t_8v;
TriangleRow_243 y_12v = t_9v;
TriangleRow_243 z_13v = t_10v;
testTriangle_246(ADDRESS(AT(ray_3v)), (MAKE(Vec_0) x_11v.A_0f, y_12v.A_0f, z_13v.A_0f END), (MAKE(Vec_0) x_11v.B_1f, y_12v.B_1f, z_13v.B_1f END), (MAKE(Vec_0) x_11v.C_2f, y_12v.C_2f, z_13v.C_2f END), z_13v.Triangle_3f, ADDRESS(AT(hit_4v)));
}
FUNCTION Hit_3 traceCompact_248(TAKES_BUFFERS Span tree_1v, Span rows_2v, Ray_7 ray_3v, bool anyHit_4v) {
Hit_3 hit_5v = (MAKE(Hit_3) ray_3v.Far_3f, (MAKE(Vec_2) (0.00000000e+00f), (0.00000000e+00f) END), 4294967295u END);
bool t_6v = traceable_223(ray_3v);
if ((!t_6v)) {
return hit_5v;
}
course_224 t_7v = courseOf_227(ray_3v);
shear_228 t_8v = shearOf_230(ray_3v);
course_224 t_9v = t_7v;
shear_228 t_10v = t_8v;
course_224 boxRay_11v = t_9v;
shear_228 leafRay_12v = t_10v;
Value_232 stack_13v = (MAKE(Value_232) ITEMS(siblings_231) (MAKE(siblings_231) 0u, 0u END), (MAKE(siblings_231) 0u, 0u END), (MAKE(siblings_231) 0u, 0u END), (MAKE(siblings_231) 0u, 0u END), (MAKE(siblings_231) 0u, 0u END), (MAKE(siblings_231) 0u, 0u END), (MAKE(siblings_231) 0u, 0u END), (MAKE(siblings_231) 0u, 0u END), (MAKE(siblings_231) 0u, 0u END), (MAKE(siblings_231) 0u, 0u END), (MAKE(siblings_231) 0u, 0u END), (MAKE(siblings_231) 0u, 0u END), (MAKE(siblings_231) 0u, 0u END), (MAKE(siblings_231) 0u, 0u END), (MAKE(siblings_231) 0u, 0u END), (MAKE(siblings_231) 0u, 0u END) END END);
uint top_14v = 0u;
siblings_231 t_15v = (MAKE(siblings_231) 0u, 8u END);
leaves_233 t_16v = (MAKE(leaves_233) 0u, 0u, 0u END);
siblings_231 nodes_17v = t_15v;
leaves_233 triangles_18v = t_16v;
for (;;) {
if ((triangles_18v.left_2f == 0u)) {
uint t_19v = nearest_235(ADDRESS(boxRay_11v), (nodes_17v.slots_1f & 2290649224u));
uint next_20v = t_19v;
nodes_17v.slots_1f = (nodes_17v.slots_1f ^ next_20v);
uint t_21v = onesIn(((nodes_17v.slots_1f & 1145324612u) & ((next_20v >> 1) - 1u)));
CompactNode_237 node_22v = read_238(BUFFERS tree_1v.at + toUint((nodes_17v.first_0f + t_21v)) * 20u);
uint t_23v = entered_242(ADDRESS(boxRay_11v), ADDRESS(node_22v), ray_3v.Near_1f, hit_5v.Distance_0f);
uint entered_24v = (t_23v & node_22v.Contents_3f);
triangles_18v = (MAKE(leaves_233) node_22v.FirstRow_5f, (node_22v.Contents_3f & ~2290649224u), (entered_24v & ~2290649224u) END);
if (((entered_24v & 2290649224u) != 0u)) {
if (((nodes_17v.slots_1f & 2290649224u) != 0u)) {
stack_13v.items[toUint(top_14v)] = nodes_17v;
top_14v = (top_14v + 1u);
}
nodes_17v = (MAKE(siblings_231) node_22v.FirstNode_4f, ((entered_24v & 2290649224u) | ((node_22v.Contents_3f & 2290649224u) >> 1)) END);
} else {
bool t_25v = ((nodes_17v.slots_1f & 2290649224u) == 0u);
if (t_25v) {
t_25v = (top_14v > 0u);
}
if (t_25v) {
top_14v = (top_14v - 1u);
nodes_17v = stack_13v.items[toUint(top_14v)];
}
}
}
uint tested_26v = 0u;
for (;;) {
bool t_27v = (triangles_18v.left_2f != 0u);
if (t_27v) {
t_27v = (tested_26v < 3u);
}
if (!t_27v) break;
testNext_247(BUFFERS ADDRESS(triangles_18v), rows_2v, ADDRESS(leafRay_12v), ADDRESS(hit_5v));
tested_26v = (tested_26v + 1u);
}
bool t_28v = ((triangles_18v.left_2f | (nodes_17v.slots_1f & 2290649224u)) == 0u);
if (!t_28v) {
bool t_29v = anyHit_4v;
if (t_29v) {
t_29v = (hit_5v.Face_2f != 4294967295u);
}
t_28v = t_29v;
}
if (t_28v) {
return hit_5v;
}
}
}
FUNCTION Hit_3 Trace_249(TAKES_BUFFERS uint t_1v, Ray_7 ray_2v, bool anyHit_3v) {
Hit_3 t_4v = traceCompact_248(BUFFERS spanOf(word0(t_1v + 0u), word0(t_1v + 0u + 1u)), spanOf(word0(t_1v + 2u), word0(t_1v + 2u + 1u)), ray_2v, anyHit_3v);
return t_4v;
}
FUNCTION bool MayGiveWay_250(TAKES_BUFFERS uint s_1v, uint face_2v) {
bool t_3v = HasTwin_85(BUFFERS s_1v, (face_2v / 2u));
bool t_4v = t_3v;
if (t_4v) {
t_4v = ((face_2v & 1u) == 1u);
}
bool t_5v = t_4v;
if (!t_5v) {
bool t_6v = isMarked_84(BUFFERS spanOf(word0(s_1v + 10u), word0(s_1v + 10u + 1u)), (face_2v / 2u));
t_5v = t_6v;
}
return t_5v;
}
FUNCTION bool AreTwins_251(TAKES_BUFFERS uint s_1v, uint back_2v, uint front_3v) {
if (((front_3v & 1u) != 0u)) {
return false;
}
Plane_75 first_4v = (MAKE(Plane_75) (MAKE(Vec_0) (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f) END), (0.00000000e+00f), (MAKE(Vec_0) (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f) END), (MAKE(Vec_0) (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f) END), (MAKE(Vec_0) (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f) END), (0.00000000e+00f) END);
Plane_75 second_5v = (MAKE(Plane_75) (MAKE(Vec_0) (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f) END), (0.00000000e+00f), (MAKE(Vec_0) (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f) END), (MAKE(Vec_0) (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f) END), (MAKE(Vec_0) (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f) END), (0.00000000e+00f) END);
PlaneOf_86(BUFFERS s_1v, back_2v, ADDRESS(first_4v));
PlaneOf_86(BUFFERS s_1v, front_3v, ADDRESS(second_5v));
float t_6v = Dot_35(first_4v.Facing_0f, second_5v.Facing_0f);
return (t_6v > (9.99000013e-01f));
}
FUNCTION bool GivesWay_252(TAKES_BUFFERS uint s_1v, uint face_2v, uint other_3v) {
bool t_4v = (other_3v != 4294967295u);
if (t_4v) {
bool t_5v = isMarked_84(BUFFERS spanOf(word0(s_1v + 10u), word0(s_1v + 10u + 1u)), (face_2v / 2u));
t_4v = t_5v;
}
if (t_4v) {
uint t_6v = MaterialOf_127(BUFFERS s_1v, (other_3v / 2u));
uint t_7v = t_6v;
bool t_8v = (((word0(t_7v + 9u)) & 2u) != 0u);
if (t_8v) {
bool t_9v = Shows_134(BUFFERS t_7v, other_3v);
t_8v = t_9v;
}
if (t_8v) {
return true;
}
}
bool t_10v = ((face_2v & 1u) == 1u);
if (t_10v) {
bool t_11v = AreTwins_251(BUFFERS s_1v, face_2v, other_3v);
t_10v = t_11v;
}
return t_10v;
}
FUNCTION Hit_3 find_253(TAKES_BUFFERS uint w_1v, Ray_7 ray_2v, search_220 s_3v) {
Hit_3 t_4v = (MAKE(Hit_3) ray_2v.Far_3f, (MAKE(Vec_2) (0.00000000e+00f), (0.00000000e+00f) END), 4294967295u END);
Hit_3 t_5v = (MAKE(Hit_3) (0.00000000e+00f), (MAKE(Vec_2) (0.00000000e+00f), (0.00000000e+00f) END), 4294967295u END);
Hit_3 hit_6v = t_4v;
Hit_3 first_7v = t_5v;
uint trees_8v = (s_3v.trees_0f & (1u | (((FEATURES & 32u) != 0u ? word0(w_1v + 331u) : 0u))));
for (;;) {
if (!(trees_8v != 0u)) break;
uint t_9v = (trees_8v & (-trees_8v));
Ray_7 t_10v = ray_2v;
uint tree_11v = t_9v;
Ray_7 part_12v = t_10v;
part_12v.Far_3f = hit_6v.Distance_0f;
if ((tree_11v == 1u)) {
part_12v.Near_1f = (0.00000000e+00f);
}
if ((first_7v.Face_2f != 4294967295u)) {
SeekTwin_222(ADDRESS(part_12v), first_7v);
}
Hit_3 t_13v = Trace_249(BUFFERS w_1v + 319u + toUint((tree_11v / 2u)) * 4u, part_12v, s_3v.anyHit_1f);
Hit_3 found_14v = t_13v;
bool t_15v = (first_7v.Face_2f == 4294967295u);
if (t_15v) {
t_15v = s_3v.facing_2f;
}
bool t_16v = t_15v;
if (t_16v) {
bool t_17v = MayGiveWay_250(BUFFERS w_1v + 0u, found_14v.Face_2f);
t_16v = t_17v;
}
if (t_16v) {
first_7v = found_14v;
continue;
}
bool t_18v = (first_7v.Face_2f != 4294967295u);
if (t_18v) {
bool t_19v = GivesWay_252(BUFFERS w_1v + 0u, first_7v.Face_2f, found_14v.Face_2f);
t_18v = (!t_19v);
}
if (t_18v) {
found_14v = first_7v;
}
uint t_20v = (trees_8v ^ tree_11v);
uint t_21v = 4294967295u;
trees_8v = t_20v;
first_7v.Face_2f = t_21v;
if ((found_14v.Face_2f != 4294967295u)) {
hit_6v = found_14v;
if (s_3v.anyHit_1f) {
break;
}
}
}
return hit_6v;
}
FUNCTION bool MustGlimpse_254(TAKES_BUFFERS uint s_1v, READS(Path_6) p_2v, uint face_3v) {
bool t_4v = (face_3v != 4294967295u);
if (t_4v) {
t_4v = (AT(p_2v).veils_7f == 0u);
}
bool t_5v = t_4v;
if (t_5v) {
uint t_6v = MaterialOf_127(BUFFERS s_1v, (face_3v / 2u));
t_5v = (((word0(t_6v + 9u)) & 96u) == 32u);
}
return t_5v;
}
FUNCTION float responseTo_255(READS(Path_6) p_1v, Vec_0 direction_2v) {
if ((AT(p_1v).response_8f != (0.00000000e+00f))) {
return AT(p_1v).response_8f;
}
float t_3v = Response_178(ADDRESS(AT(p_1v).From_1f), direction_2v);
return t_3v;
}
FUNCTION float foundShare_256(float density_1v, float response_2v) {
float t_3v = powerHeuristic_205((response_2v * (1.11408460e+00f)), density_1v);
return t_3v;
}
FUNCTION Vec_0 found_257(TAKES_BUFFERS uint k_1v, READS(Path_6) p_2v, Vec_0 direction_3v) {
if ((toInt(spanOf(word0(k_1v + 2u), word0(k_1v + 2u + 1u)).count) == 1)) {
return read_79(BUFFERS spanOf(word0(k_1v + 2u), word0(k_1v + 2u + 1u)).at + 0u * 4u + 0u);
}
float t_4v = Sqrt(((direction_3v.X_0f * direction_3v.X_0f) + (direction_3v.Z_2f * direction_3v.Z_2f)));
float sine_5v = t_4v;
float t_6v = turnOf_173(direction_3v.X_0f, direction_3v.Z_2f);
float t_7v = fraction_119((t_6v + ((1.50000000e+00f) - fromBits(word0(k_1v + 6u)))));
uint t_8v = min(toUint(toInt((t_7v * toFloat((word0(k_1v + 0u)))))), ((word0(k_1v + 0u)) - 1u));
uint x_9v = t_8v;
float t_10v = turnOf_173(direction_3v.Y_1f, sine_5v);
float t_11v = saturate_72(((2.00000000e+00f) * t_10v));
uint t_12v = min(toUint(toInt((t_11v * toFloat((word0(k_1v + 1u)))))), ((word0(k_1v + 1u)) - 1u));
uint y_13v = t_12v;
uint t_14v = spanOf(word0(k_1v + 2u), word0(k_1v + 2u + 1u)).at + toUint(((y_13v * (word0(k_1v + 0u))) + x_9v)) * 4u;
float t_15v = responseTo_255(ADDRESS(AT(p_2v)), direction_3v);
float t_16v = foundShare_256((fromBits(word0(t_14v + 3u)) / (sine_5v + (9.99999972e-10f))), t_15v);
Vec_0 t_17v = Scale_30(read_79(BUFFERS t_14v + 0u), t_16v);
return t_17v;
}
FUNCTION Vec_0 collect_258(CHANGES(Path_6) p_1v, Vec_0 radiance_2v) {
Vec_0 light_3v = (MAKE(Vec_0) (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f) END);
Vec_0 t_4v = Mul_149(AT(p_1v).Sample_0f.Weight_5f, radiance_2v);
light_3v = t_4v;
Vec_0 t_5v = Add_195(AT(p_1v).Sample_0f.Light_1f, light_3v);
AT(p_1v).Sample_0f.Light_1f = t_5v;
return light_3v;
}
FUNCTION float Area_259(TAKES_BUFFERS uint s_1v, uint triangle_2v) {
Value_76 t_3v = Corners_80(BUFFERS s_1v, triangle_2v);
Vec_0 a_4v = t_3v.result_0f;
Vec_0 b_5v = t_3v.result_1f;
Vec_0 c_6v = t_3v.result_2f;
Vec_0 t_7v = Sub_81(b_5v, a_4v);
Vec_0 t_8v = Sub_81(c_6v, a_4v);
Vec_0 t_9v = Cross_34(t_7v, t_8v);
float t_10v = Length_214(t_9v);
return (t_10v / (2.00000000e+00f));
}
FUNCTION float lampChance_260(TAKES_BUFFERS uint s_1v, READS(Surface_5) surface_2v, uint lamp_3v) {
uint t_4v = 0u;
float t_5v = (1.00000000e+00f);
uint index_6v = t_4v;
float chance_7v = t_5v;
if (((word0(spanOf(word0(s_1v + 278u), ((FEATURES & 8u) != 0u ? word0(s_1v + 278u + 1u) : 0u)).at + toUint(lamp_3v) * 24u + 4u)) > 0u)) {
index_6v = (word0(s_1v + 298u));
}
for (;;) {
if (!((word0(spanOf(word0(s_1v + 280u), word0(s_1v + 280u + 1u)).at + toUint(index_6v) * 16u + 13u)) != 0u)) break;
uint t_8v = spanOf(word0(s_1v + 280u), word0(s_1v + 280u + 1u)).at + toUint(index_6v) * 16u;
bool t_9v = isRemote_124(BUFFERS t_8v, ADDRESS(AT(surface_2v)));
if (t_9v) {
return ((chance_7v * toFloat((word0(spanOf(word0(s_1v + 278u), ((FEATURES & 8u) != 0u ? word0(s_1v + 278u + 1u) : 0u)).at + toUint(lamp_3v) * 24u + 7u)))) / toFloat((word0(t_8v + 12u))));
}
float t_10v = firstShare_129(BUFFERS s_1v, t_8v, ADDRESS(AT(surface_2v)));
float share_11v = t_10v;
if ((share_11v < (0.00000000e+00f))) {
return (0.00000000e+00f);
}
index_6v = (word0(t_8v + 13u));
if ((lamp_3v >= (word0(t_8v + 14u)))) {
uint t_12v = (index_6v + 1u);
float t_13v = ((1.00000000e+00f) - share_11v);
index_6v = t_12v;
share_11v = t_13v;
}
chance_7v = (chance_7v * share_11v);
}
return chance_7v;
}
FUNCTION float bounceShare_261(TAKES_BUFFERS uint s_1v, uint lamp_2v, float area_3v, READS(Path_6) p_4v, Vec_0 direction_5v, Hit_3 hit_6v) {
bool t_7v = hasLamps_117(BUFFERS s_1v);
if ((!t_7v)) {
return (1.00000000e+00f);
}
Value_76 t_8v = Corners_80(BUFFERS s_1v, (hit_6v.Face_2f / 2u));
Vec_0 a_9v = t_8v.result_0f;
Vec_0 b_10v = t_8v.result_1f;
Vec_0 c_11v = t_8v.result_2f;
if ((AT(p_4v).bends_9f > 0u)) {
Vec_0 t_12v = Blend_88(a_9v, b_10v, c_11v, hit_6v.At_1f);
Vec_0 t_13v = Sub_81(t_12v, AT(p_4v).From_1f.Origin_0f);
Vec_0 straight_14v = t_13v;
Vec_0 t_15v = Unit_36(straight_14v);
float t_16v = Length_214(straight_14v);
Vec_0 t_17v = t_15v;
float t_18v = t_16v;
direction_5v = t_17v;
hit_6v.Distance_0f = t_18v;
}
float t_19v = lampChance_260(BUFFERS s_1v, ADDRESS(AT(p_4v).From_1f), lamp_2v);
Vec_0 t_20v = Sub_81(b_10v, a_9v);
Vec_0 t_21v = Sub_81(c_11v, a_9v);
Vec_0 t_22v = Cross_34(t_20v, t_21v);
Vec_0 t_23v = Unit_36(t_22v);
float t_24v = Dot_35(direction_5v, t_23v);
float t_25v = perSteradian_154((t_19v / area_3v), hit_6v.Distance_0f, t_24v);
float density_26v = t_25v;
float t_27v = responseTo_255(ADDRESS(AT(p_4v)), direction_5v);
float t_28v = foundShare_256(density_26v, t_27v);
return t_28v;
}
FUNCTION Vec_0 glowFound_262(TAKES_BUFFERS uint s_1v, READS(Path_6) p_2v, Vec_0 direction_3v, Hit_3 hit_4v) {
uint triangle_5v = (hit_4v.Face_2f / 2u);
Vec_0 t_6v = Emission_150(BUFFERS s_1v, triangle_5v, hit_4v.At_1f);
Vec_0 radiance_7v = t_6v;
uint lamp_8v = (word0(spanOf(word0(s_1v + 292u), word0(s_1v + 292u + 1u)).at + toUint(triangle_5v) * 1u));
if ((lamp_8v != 4294967295u)) {
float t_9v = Area_259(BUFFERS s_1v, triangle_5v);
float t_10v = bounceShare_261(BUFFERS s_1v, lamp_8v, t_9v, ADDRESS(AT(p_2v)), direction_3v, hit_4v);
Vec_0 t_11v = Scale_30(radiance_7v, t_10v);
return t_11v;
}
return radiance_7v;
}
FUNCTION float transmission_263(TAKES_BUFFERS uint s_1v, uint triangle_2v, Vec_2 at_3v) {
uint t_4v = spanOf(word0(s_1v + 2u), word0(s_1v + 2u + 1u)).at + toUint(triangle_2v) * 4u;
uint t_5v = spanOf(word0(s_1v + 4u), word0(s_1v + 4u + 1u)).at + toUint((word0(t_4v + 3u))) * 30u;
if (((word0(t_5v + 12u)) == 4294967295u)) {
return fromBits(word0(t_5v + 7u));
}
Color_135 t_6v = lookUp_148(BUFFERS s_1v, (word0(t_5v + 12u)), t_4v, at_3v);
Color_135 t_7v = t_6v;
return (fromBits(word0(t_5v + 7u)) * t_7v.RGB_0f.X_0f);
}
FUNCTION bool refracts_264(TAKES_BUFFERS uint m_1v) {
bool t_2v = (((word0(m_1v + 9u)) & 16u) != 0u);
if (t_2v) {
t_2v = (fromBits(word0(m_1v + 13u + 8u)) > (0.00000000e+00f));
}
return t_2v;
}
FUNCTION float indexOf_265(TAKES_BUFFERS uint s_1v, uint medium_2v) {
if ((medium_2v < 2u)) {
return (1.00000000e+00f);
}
float t_3v = Smaller_26(fromBits(word0(spanOf(word0(s_1v + 4u), word0(s_1v + 4u + 1u)).at + toUint((medium_2v - 2u)) * 30u + 13u + 6u)), (1.00000000e+02f));
return t_3v;
}
FUNCTION float decayed_266(float x_1v) {
float t_2v = positive_71(x_1v);
float halvings_3v = (t_2v / (6.93147182e-01f));
if ((halvings_3v >= (6.40000000e+01f))) {
return (0.00000000e+00f);
}
int whole_4v = toInt((halvings_3v + (5.00000000e-01f)));
float y_5v = ((toFloat(whole_4v) - halvings_3v) * (6.93147182e-01f));
float t_6v = fromBits((toUint(toInt((toUint(127) - toUint(whole_4v)))) << 23));
return (t_6v * ((1.00000000e+00f) + (y_5v * ((1.00000000e+00f) + (y_5v * ((5.00000000e-01f) + (y_5v * ((1.66666672e-01f) + (y_5v * ((4.16666679e-02f) + (y_5v * (8.33333377e-03f))))))))))));
}
FUNCTION Vec_0 left_267(TAKES_BUFFERS uint m_1v, float metres_2v) {
float t_3v = decayed_266((fromBits(word0(m_1v + 9u + 0u)) * metres_2v));
float t_4v = decayed_266((fromBits(word0(m_1v + 9u + 1u)) * metres_2v));
float t_5v = decayed_266((fromBits(word0(m_1v + 9u + 2u)) * metres_2v));
return (MAKE(Vec_0) t_3v, t_4v, t_5v END);
}
FUNCTION void absorb_268(TAKES_BUFFERS uint s_1v, CHANGES(Crossing_13) c_2v, float distance_3v) {
if ((AT(c_2v).medium_3f >= 2u)) {
Vec_0 t_4v = left_267(BUFFERS spanOf(word0(s_1v + 4u), word0(s_1v + 4u + 1u)).at + toUint((AT(c_2v).medium_3f - 2u)) * 30u + 13u, ((distance_3v - AT(c_2v).since_4f) * AT(c_2v).slant_5f));
Vec_0 t_5v = Mul_149(AT(c_2v).bent_1f, t_4v);
AT(c_2v).bent_1f = t_5v;
}
AT(c_2v).since_4f = distance_3v;
}
FUNCTION void crossFace_269(TAKES_BUFFERS uint s_1v, CHANGES(Crossing_13) c_2v, Hit_3 hit_3v, float cosine_4v) {
uint own_5v = (2u + (word0(spanOf(word0(s_1v + 2u), word0(s_1v + 2u + 1u)).at + toUint((hit_3v.Face_2f / 2u)) * 4u + 3u)));
float t_6v = indexOf_265(BUFFERS s_1v, own_5v);
float index_7v = t_6v;
float t_8v = Larger_70(((1.00000000e+00f) - (((1.00000000e+00f) - (cosine_4v * cosine_4v)) / (index_7v * index_7v))), (9.99999994e-09f));
float t_9v = Sqrt(t_8v);
float slant_10v = (cosine_4v / t_9v);
bool t_11v = ((hit_3v.Face_2f & 1u) == 1u);
if (t_11v) {
t_11v = (AT(c_2v).medium_3f == 0u);
}
if (t_11v) {
Vec_0 t_12v = Add_195(AT(c_2v).straight_0f, AT(c_2v).bent_1f);
uint t_13v = own_5v;
float t_14v = slant_10v;
Vec_0 t_15v = (MAKE(Vec_0) (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f) END);
Vec_0 t_16v = t_12v;
AT(c_2v).medium_3f = t_13v;
AT(c_2v).slant_5f = t_14v;
AT(c_2v).straight_0f = t_15v;
AT(c_2v).bent_1f = t_16v;
}
absorb_268(BUFFERS s_1v, ADDRESS(AT(c_2v)), hit_3v.Distance_0f);
if (((hit_3v.Face_2f & 1u) == 0u)) {
uint t_17v = own_5v;
float t_18v = slant_10v;
AT(c_2v).medium_3f = t_17v;
AT(c_2v).slant_5f = t_18v;
} else {
if ((AT(c_2v).medium_3f == own_5v)) {
AT(c_2v).medium_3f = 1u;
}
}
}
FUNCTION bool Cross_270(TAKES_BUFFERS uint s_1v, CHANGES(Crossing_13) c_2v, Vec_0 direction_3v, Hit_3 hit_4v) {
uint t_5v = MaterialOf_127(BUFFERS s_1v, (hit_4v.Face_2f / 2u));
uint t_6v = (hit_4v.Face_2f / 2u);
uint t_7v = t_5v;
uint triangle_8v = t_6v;
uint t_9v = t_7v;
if ((((word0(t_9v + 9u)) & 32u) != 0u)) {
return true;
}
Color_135 t_10v = Base_153(BUFFERS s_1v, triangle_8v, hit_4v.At_1f);
Color_135 base_11v = t_10v;
Vec_0 t_12v = Grey_101(((1.00000000e+00f) - base_11v.Alpha_1f));
Vec_0 t_13v = t_12v;
Vec_0 t_14v = (MAKE(Vec_0) (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f) END);
Vec_0 open_15v = t_13v;
Vec_0 bending_16v = t_14v;
if ((((word0(t_9v + 9u)) & 16u) != 0u)) {
Lobe_11 l_17v = (MAKE(Lobe_11) (MAKE(Vec_0) (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f) END), (MAKE(Vec_0) (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f) END), (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f), (MAKE(Vec_0) (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f) END), (MAKE(Vec_0) (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f) END), (0.00000000e+00f) END);
lobeAt_169(BUFFERS s_1v, triangle_8v, hit_4v.At_1f, direction_3v, ADDRESS(l_17v));
float t_18v = transmission_263(BUFFERS s_1v, triangle_8v, hit_4v.At_1f);
Vec_0 t_19v = Scale_30(base_11v.RGB_0f, t_18v);
Vec_0 tint_20v = t_19v;
bool t_21v = false;
{
bool t_22v = refracts_264(BUFFERS t_9v);
bool t_23v = t_22v;
if (t_23v) {
t_23v = ((hit_4v.Face_2f & 1u) == 1u);
}
t_21v = (true == t_23v);
}
if (t_21v) {
crossFace_269(BUFFERS s_1v, ADDRESS(AT(c_2v)), hit_4v, l_17v.Cosine_2f);
Vec_0 t_24v = Scale_30(tint_20v, l_17v.Body_4f);
Vec_0 t_25v = Mul_149(AT(c_2v).bent_1f, t_24v);
AT(c_2v).bent_1f = t_25v;
Vec_0 t_26v = Grey_101((1.00000000e+00f));
open_15v = t_26v;
} else {
bool t_27v = false;
{
bool t_28v = refracts_264(BUFFERS t_9v);
t_27v = (true == t_28v);
}
if (t_27v) {
crossFace_269(BUFFERS s_1v, ADDRESS(AT(c_2v)), hit_4v, l_17v.Cosine_2f);
Vec_0 t_29v = Scale_30(tint_20v, ((base_11v.Alpha_1f * ((1.00000000e+00f) - l_17v.metallic_5f)) / ((2.00000000e+00f) - (l_17v.Body_4f / (((1.00000000e+00f) - l_17v.metallic_5f) + (2.00000001e-38f))))));
bending_16v = t_29v;
} else {
bool t_30v = false;
{
t_30v = (true == (l_17v.Roughness_3f == (0.00000000e+00f)));
}
if (t_30v) {
Vec_0 t_31v = AddScaled_39(open_15v, tint_20v, (base_11v.Alpha_1f * l_17v.Body_4f));
open_15v = t_31v;
} else {
Vec_0 t_32v = Scale_30(tint_20v, (base_11v.Alpha_1f * l_17v.Body_4f));
bending_16v = t_32v;
}
}
}
}
Vec_0 t_33v = Mul_149(AT(c_2v).straight_0f, open_15v);
Vec_0 t_34v = Add_195(open_15v, bending_16v);
Vec_0 t_35v = Mul_149(AT(c_2v).bent_1f, t_34v);
Vec_0 t_36v = Mul_149(AT(c_2v).straight_0f, bending_16v);
Vec_0 t_37v = Add_195(t_35v, t_36v);
Vec_0 t_38v = t_33v;
Vec_0 t_39v = t_37v;
AT(c_2v).straight_0f = t_38v;
AT(c_2v).bent_1f = t_39v;
float t_40v = Sum_115(AT(c_2v).straight_0f);
float t_41v = Sum_115(AT(c_2v).bent_1f);
return ((t_40v + t_41v) > (0.00000000e+00f));
}
FUNCTION Vec_0 Crossed_271(TAKES_BUFFERS uint s_1v, CHANGES(Crossing_13) c_2v, float far_3v) {
if ((far_3v < (3.00000001e+38f))) {
absorb_268(BUFFERS s_1v, ADDRESS(AT(c_2v)), far_3v);
}
Vec_0 t_4v = AddScaled_39(AT(c_2v).straight_0f, AT(c_2v).bent_1f, AT(c_2v).narrowing_2f);
return t_4v;
}
FUNCTION Vec_0 glimpseThrough_272(TAKES_BUFFERS uint s_1v, CHANGES(Path_6) p_2v, Vec_0 direction_3v, Hit_3 hit_4v) {
Crossing_13 c_5v = (MAKE(Crossing_13) (MAKE(Vec_0) (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f) END), (MAKE(Vec_0) (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f) END), (0.00000000e+00f), 0u, (0.00000000e+00f), (0.00000000e+00f) END);
Begin_217(ADDRESS(c_5v), (-1.00000000e+00f), (0.00000000e+00f));
float t_6v = AT(p_2v).glimpsedGlass_13f;
float t_7v = hit_4v.Distance_0f;
c_5v.since_4f = t_6v;
AT(p_2v).glimpsedGlass_13f = t_7v;
bool t_8v = Cross_270(BUFFERS s_1v, ADDRESS(c_5v), direction_3v, hit_4v);
float t_9v = Sum_115(c_5v.bent_1f);
if ((t_9v > (0.00000000e+00f))) {
float t_10v = Larger_70(AT(p_2v).response_8f, (1.60000000e+01f));
AT(p_2v).response_8f = t_10v;
}
Vec_0 t_11v = Crossed_271(BUFFERS s_1v, ADDRESS(c_5v), (3.00000001e+38f));
return t_11v;
}
FUNCTION Vec_0 Transmittance_273(TAKES_BUFFERS uint s_1v, Hit_3 hit_2v) {
uint t_3v = MaterialOf_127(BUFFERS s_1v, (hit_2v.Face_2f / 2u));
if ((((word0(t_3v + 9u)) & 32u) != 0u)) {
Vec_0 t_4v = Grey_101((1.00000000e+00f));
return t_4v;
}
Color_135 t_5v = Base_153(BUFFERS s_1v, (hit_2v.Face_2f / 2u), hit_2v.At_1f);
Color_135 base_6v = t_5v;
Vec_0 t_7v = Grey_101(((1.00000000e+00f) - base_6v.Alpha_1f));
float t_8v = transmission_263(BUFFERS s_1v, (hit_2v.Face_2f / 2u), hit_2v.At_1f);
Vec_0 t_9v = AddScaled_39(t_7v, base_6v.RGB_0f, (base_6v.Alpha_1f * t_8v));
return t_9v;
}
FUNCTION Vec_0 Glimpse_274(TAKES_BUFFERS uint s_1v, CHANGES(Path_6) p_2v, Vec_0 direction_3v, Hit_3 hit_4v, CHANGES(Vec_0) through_5v) {
Vec_0 found_6v = (MAKE(Vec_0) (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f) END);
if ((AT(p_2v).veils_7f == 0u)) {
AT(p_2v).glimpsedGlass_13f = (0.00000000e+00f);
}
uint t_7v = 1u;
uint t_8v = 0u;
uint t_9v = 4294967295u;
AT(p_2v).veils_7f = t_7v;
AT(p_2v).settled_6f = t_8v;
AT(p_2v).Sample_0f.Cell_4f = t_9v;
Vec_0 weight_10v = AT(through_5v);
AT(through_5v) = (MAKE(Vec_0) (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f) END);
if ((hit_4v.Face_2f == 4294967295u)) {
Vec_0 t_11v = found_257(BUFFERS s_1v + 299u, ADDRESS(AT(p_2v)), direction_3v);
Vec_0 t_12v = Mul_149(t_11v, weight_10v);
Vec_0 t_13v = collect_258(ADDRESS(AT(p_2v)), t_12v);
return t_13v;
}
uint t_14v = MaterialOf_127(BUFFERS s_1v, (hit_4v.Face_2f / 2u));
uint t_15v = t_14v;
bool t_16v = (((word0(t_15v + 9u)) & 2u) != 0u);
if (t_16v) {
bool t_17v = Shows_134(BUFFERS t_15v, hit_4v.Face_2f);
t_16v = t_17v;
}
if (t_16v) {
Vec_0 t_18v = glowFound_262(BUFFERS s_1v, ADDRESS(AT(p_2v)), direction_3v, hit_4v);
Vec_0 t_19v = Mul_149(t_18v, weight_10v);
Color_135 t_20v = Base_153(BUFFERS s_1v, (hit_4v.Face_2f / 2u), hit_4v.At_1f);
Color_135 t_21v = t_20v;
Vec_0 t_22v = Scale_30(t_19v, t_21v.Alpha_1f);
Vec_0 t_23v = collect_258(ADDRESS(AT(p_2v)), t_22v);
found_6v = t_23v;
}
bool t_24v = (((word0(t_15v + 9u)) & 16u) != 0u);
if (t_24v) {
bool t_25v = Glossy_21(BUFFERS s_1v);
t_24v = t_25v;
}
if (t_24v) {
Vec_0 t_26v = glimpseThrough_272(BUFFERS s_1v, ADDRESS(AT(p_2v)), direction_3v, hit_4v);
Vec_0 t_27v = Mul_149(weight_10v, t_26v);
AT(through_5v) = t_27v;
} else {
if ((((word0(t_15v + 9u)) & 60u) != 0u)) {
Vec_0 t_28v = Transmittance_273(BUFFERS s_1v, hit_4v);
Vec_0 t_29v = Mul_149(weight_10v, t_28v);
AT(through_5v) = t_29v;
}
}
return found_6v;
}
FUNCTION Span parts_275(TAKES_BUFFERS READS(Lane_17) l_1v, uint w_2v, Span parts_3v) {
Span t_4v = spanOf(parts_3v.at + toUint(AT(l_1v).laneCore_0f.path_4f.Sample_0f.Tally_9f) * 3u, parts_3v.count - toUint(AT(l_1v).laneCore_0f.path_4f.Sample_0f.Tally_9f));
Span t_5v = spanOf(t_4v.at + 0u * 3u, toUint((((FEATURES & 1u) != 0u ? word0(w_2v + 333u + 0u) : 0u))) - 0u);
return t_5v;
}
FUNCTION Vec_0 read_276(TAKES_BUFFERS uint at) { Vec_0 v; Quad q; v.X_0f = fromBits(word5(at + 0u)); v.Y_1f = fromBits(word5(at + 1u)); v.Z_2f = fromBits(word5(at + 2u)); return v; }
FUNCTION void Take_277(TAKES_BUFFERS uint s_1v, Span parts_2v, uint state_3v, uint class_4v, Vec_0 light_5v) {
uint i_6v = (word0(spanOf(word0(s_1v + 6u), word0(s_1v + 6u + 1u)).at + toUint(((state_3v * (word0(s_1v + 3u))) + class_4v)) * 1u));
for (;;) {
if (!((word0(spanOf(word0(s_1v + 8u), word0(s_1v + 8u + 1u)).at + toUint(i_6v) * 1u)) != 4294967295u)) break;
uint t_7v = parts_2v.at + toUint((word0(spanOf(word0(s_1v + 8u), word0(s_1v + 8u + 1u)).at + toUint(i_6v) * 1u))) * 3u;
Vec_0 t_8v = Add_195(read_276(BUFFERS t_7v), light_5v);
write_58(BUFFERS t_7v, t_8v);
i_6v = (i_6v + 1u);
}
}
FUNCTION uint BrightRow_278(TAKES_BUFFERS uint s_1v, uint lamp_2v) {
return ((toUint(toInt(spanOf(word0(s_1v + 278u), ((FEATURES & 8u) != 0u ? word0(s_1v + 278u + 1u) : 0u)).count)) - 1u) - lamp_2v);
}
FUNCTION uint classOf_279(TAKES_BUFFERS uint s_1v, uint triangle_2v) {
uint t_3v = min(triangle_2v, toUint(toInt((toUint(toInt(spanOf(word0(s_1v + 10u), word0(s_1v + 10u + 1u)).count)) - toUint(1)))));
return (word0(spanOf(word0(s_1v + 10u), word0(s_1v + 10u + 1u)).at + toUint(t_3v) * 1u));
}
FUNCTION uint After_280(TAKES_BUFFERS uint s_1v, uint state_2v, uint triangle_3v, uint scatter_4v) {
uint t_5v = classOf_279(BUFFERS s_1v, triangle_3v);
return (word0(spanOf(word0(s_1v + 4u), word0(s_1v + 4u + 1u)).at + toUint(((((state_2v * (word0(s_1v + 1u))) + (t_5v & 65535u)) * (word0(s_1v + 2u))) + scatter_4v)) * 1u));
}
FUNCTION void takeReflected_281(TAKES_BUFFERS uint s_1v, Span parts_2v, uint state_3v, uint triangle_4v, Span shares_5v, uint row_6v, Vec_0 light_7v) {
uint t_8v = After_280(BUFFERS s_1v, state_3v, triangle_4v, 0u);
state_3v = t_8v;
if (((word0(s_1v + 15u)) == 0u)) {
Take_277(BUFFERS s_1v, parts_2v, state_3v, 0u, light_7v);
return;
}
Span t_9v = spanOf(spanOf(word0(s_1v + 6u), word0(s_1v + 6u + 1u)).at + toUint((state_3v * (word0(s_1v + 3u)))) * 1u, spanOf(word0(s_1v + 6u), word0(s_1v + 6u + 1u)).count - toUint((state_3v * (word0(s_1v + 3u)))));
Span t_10v = spanOf(t_9v.at + 0u * 1u, toUint((word0(s_1v + 3u))) - 0u);
Span t_11v = t_10v;
Span t_12v = spanOf(word0(s_1v + 8u), word0(s_1v + 8u + 1u));
Span t_13v = t_11v;
Span t_14v = t_12v;
Span t_16v = spanOf(shares_5v.at + toUint((row_6v * (word0(s_1v + 3u)))) * 3u, shares_5v.count - toUint((row_6v * (word0(s_1v + 3u)))));
Span t_17v = spanOf(t_16v.at + 0u * 3u, toUint((word0(s_1v + 3u))) - 0u);
Span t_18v = t_17v;
for (int i_15v = 0; i_15v < toInt(t_18v.count); i_15v++) {
Vec_0 t_19v = read_79(BUFFERS t_18v.at + toUint(i_15v) * 3u);
int class_20v = i_15v;
Vec_0 share_21v = t_19v;
uint i_22v = (word0(t_13v.at + toUint(class_20v) * 1u));
for (;;) {
if (!((word0(t_14v.at + toUint(i_22v) * 1u)) != 4294967295u)) break;
uint t_23v = parts_2v.at + toUint((word0(t_14v.at + toUint(i_22v) * 1u))) * 3u;
Vec_0 t_24v = Mul_149(light_7v, share_21v);
Vec_0 t_25v = Add_195(read_276(BUFFERS t_23v), t_24v);
write_58(BUFFERS t_23v, t_25v);
i_22v = (i_22v + 1u);
}
}
}
FUNCTION void ShareFound_282(TAKES_BUFFERS uint s_1v, uint split_2v, Span parts_3v, uint state_4v, READS(Path_6) p_5v, uint face_6v, Vec_0 found_7v) {
bool t_8v = false;
{
t_8v = (true == (face_6v == 4294967295u));
}
if (t_8v) {
Take_277(BUFFERS split_2v, parts_3v, state_4v, (word0(split_2v + 14u)), found_7v);
return;
} else {
bool t_9v = false;
{
float t_10v = Sum_115(found_7v);
t_9v = (true == (t_10v <= (0.00000000e+00f)));
}
if (t_9v) {
} else {
bool t_11v = false;
{
t_11v = (true == (AT(p_5v).settled_6f != 0u));
}
if (t_11v) {
uint t_12v = BrightRow_278(BUFFERS s_1v, (word0(spanOf(word0(s_1v + 294u), word0(s_1v + 294u + 1u)).at + toUint(AT(p_5v).Sample_0f.Cell_4f) * 1u)));
takeReflected_281(BUFFERS split_2v, parts_3v, state_4v, (face_6v / 2u), spanOf(word0(s_1v + 306u + 9u), word0(s_1v + 306u + 9u + 1u)), t_12v, found_7v);
} else {
uint t_13v = classOf_279(BUFFERS split_2v, (face_6v / 2u));
Take_277(BUFFERS split_2v, parts_3v, state_4v, (t_13v >> 16), found_7v);
}
}
}
bool t_14v = (AT(p_5v).Sample_0f.Cell_4f != 4294967295u);
if (t_14v) {
float t_15v = Sum_115(AT(p_5v).cached_5f);
t_14v = (t_15v > (0.00000000e+00f));
}
if (t_14v) {
Vec_0 t_16v = Mul_149(AT(p_5v).Sample_0f.Weight_5f, AT(p_5v).cached_5f);
takeReflected_281(BUFFERS split_2v, parts_3v, state_4v, (face_6v / 2u), spanOf(word0(s_1v + 306u + 7u), word0(s_1v + 306u + 7u + 1u)), AT(p_5v).Sample_0f.Cell_4f, t_16v);
}
}
FUNCTION void shareFound_283(TAKES_BUFFERS READS(Lane_17) l_1v, uint w_2v, uint face_3v, Vec_0 found_4v, Span parts_5v) {
bool t_6v = splits_19(BUFFERS w_2v);
if (t_6v) {
Span t_7v = parts_275(BUFFERS ADDRESS(AT(l_1v)), w_2v, parts_5v);
ShareFound_282(BUFFERS w_2v + 0u, w_2v + 333u, t_7v, AT(l_1v).split_1f.state_0f, ADDRESS(AT(l_1v).laneCore_0f.path_4f), face_3v, found_4v);
}
}
FUNCTION void Pass_284(TAKES_BUFFERS uint s_1v, CHANGES(Ray_7) ray_2v, Hit_3 hit_3v) {
uint t_4v = bitsOf(hit_3v.Distance_0f);
float t_5v = fromBits((t_4v - 1u));
float justBefore_6v = t_5v;
bool t_7v = false;
{
bool t_8v = HasTwin_85(BUFFERS s_1v, (hit_3v.Face_2f / 2u));
t_7v = (true == t_8v);
}
if (t_7v) {
AT(ray_2v).Near_1f = (hit_3v.Distance_0f * (1.00024414e+00f));
} else {
bool t_9v = false;
{
bool t_10v = (hit_3v.At_1f.X_0f == (0.00000000e+00f));
if (!t_10v) {
t_10v = (hit_3v.At_1f.Y_1f == (0.00000000e+00f));
}
bool t_11v = t_10v;
if (!t_11v) {
t_11v = ((hit_3v.At_1f.X_0f + hit_3v.At_1f.Y_1f) >= (9.99999881e-01f));
}
t_9v = (true == t_11v);
}
if (t_9v) {
AT(ray_2v).Near_1f = (hit_3v.Distance_0f * (1.00001526e+00f));
} else {
bool t_12v = false;
{
t_12v = (true == (AT(ray_2v).Near_1f == justBefore_6v));
}
if (t_12v) {
AT(ray_2v).Near_1f = hit_3v.Distance_0f;
} else {
float t_13v = justBefore_6v;
uint t_14v = (hit_3v.Face_2f / 2u);
AT(ray_2v).Near_1f = t_13v;
AT(ray_2v).From_4f = t_14v;
}
}
}
}
FUNCTION bool glimpse_285(TAKES_BUFFERS CHANGES(Lane_17) l_1v, uint w_2v, Hit_3 hit_3v, Span parts_4v) {
if ((AT(l_1v).laneCore_0f.phase_0f != 4u)) {
Vec_0 t_5v = Grey_101((1.00000000e+00f));
Ray_7 t_6v = AT(l_1v).laneCore_0f.ray_5f;
Hit_3 t_7v = hit_3v;
Vec_0 t_8v = t_5v;
uint t_9v = 4u;
AT(l_1v).veils_3f.ray_0f = t_6v;
AT(l_1v).veils_3f.hit_1f = t_7v;
AT(l_1v).laneCore_0f.carried_9f = t_8v;
AT(l_1v).laneCore_0f.phase_0f = t_9v;
}
Vec_0 t_10v = Glimpse_274(BUFFERS w_2v + 0u, ADDRESS(AT(l_1v).laneCore_0f.path_4f), AT(l_1v).laneCore_0f.ray_5f.Direction_2f, hit_3v, ADDRESS(AT(l_1v).laneCore_0f.carried_9f));
shareFound_283(BUFFERS ADDRESS(AT(l_1v)), w_2v, hit_3v.Face_2f, t_10v, parts_4v);
float t_11v = Sum_115(AT(l_1v).laneCore_0f.carried_9f);
if ((t_11v <= (0.00000000e+00f))) {
return false;
}
Pass_284(BUFFERS w_2v + 0u, ADDRESS(AT(l_1v).laneCore_0f.ray_5f), hit_3v);
return true;
}
struct Value_286 { int items[5]; }; NAME_TYPE(Value_286)
FUNCTION uint ApexCorner_287(TAKES_BUFFERS uint g_1v) {
return (((word0(g_1v + 1u)) >> 16) & 3u);
}
FUNCTION uint Columns_288(TAKES_BUFFERS uint g_1v) {
return ((word0(g_1v + 1u)) & 255u);
}
FUNCTION uint Rows_289(TAKES_BUFFERS uint g_1v) {
return (((word0(g_1v + 1u)) >> 8) & 255u);
}
FUNCTION uint Sides_290(TAKES_BUFFERS uint g_1v) {
return (1u + (((word0(g_1v + 1u)) / 16777216u) & 1u));
}
FUNCTION uint Piece_291(TAKES_BUFFERS uint g_1v, uint face_2v, uint column_3v, uint row_4v) {
uint t_5v = Columns_288(BUFFERS g_1v);
uint t_6v = Sides_290(BUFFERS g_1v);
return (((word0(g_1v + 0u)) + (((row_4v * t_5v) + column_3v) * t_6v)) + (face_2v & 1u));
}
FUNCTION Value_52 PieceAt_292(TAKES_BUFFERS uint c_1v, Hit_3 hit_2v) {
uint piece_3v = 0u;
uint plain_4v = 0u;
uint t_5v = min((hit_2v.Face_2f / 2u), toUint(toInt((toUint(toInt(spanOf(word0(c_1v + 0u), word0(c_1v + 0u + 1u)).count)) - toUint(1)))));
uint t_6v = spanOf(word0(c_1v + 0u), word0(c_1v + 0u + 1u)).at + toUint(t_5v) * 3u;
int t_7v = toInt((hit_2v.At_1f.X_0f * (3.27680000e+04f)));
int t_8v = toInt((hit_2v.At_1f.Y_1f * (3.27680000e+04f)));
int second_9v = t_7v;
int third_10v = t_8v;
Value_286 weights_11v = (MAKE(Value_286) ITEMS(int) third_10v, toInt((toUint(toInt((toUint(32768) - toUint(second_9v)))) - toUint(third_10v))), second_9v, third_10v, 0 END END);
uint t_12v = ApexCorner_287(BUFFERS t_6v);
int up_13v = weights_11v.items[toUint((t_12v + 1u))];
uint t_14v = ApexCorner_287(BUFFERS t_6v);
int along_15v = toInt((toUint(weights_11v.items[toUint(t_14v)]) + toUint((toInt((toUint(up_13v) * toUint(toInt((word0(t_6v + 2u)))))) >> min(toUint(15), 31u)))));
int t_16v = max(along_15v, 0);
int t_17v = min(t_16v, 32767);
uint t_18v = Columns_288(BUFFERS t_6v);
uint column_19v = ((toUint(t_17v) * t_18v) >> 15);
int t_20v = max(up_13v, 0);
int t_21v = min(t_20v, 32767);
uint t_22v = Rows_289(BUFFERS t_6v);
uint row_23v = ((toUint(t_21v) * t_22v) >> 15);
uint unseen_24v = (-((hit_2v.Face_2f & 1u) & ~((word0(t_6v + 1u)) / 16777216u)));
uint t_25v = Piece_291(BUFFERS t_6v, hit_2v.Face_2f, column_19v, row_23v);
return (MAKE(Value_52) (t_25v & ~unseen_24v), ((word0(t_6v + 1u)) / 33554432u) END);
}
FUNCTION void Offer_293(TAKES_BUFFERS uint c_1v, CHANGES(Path_6) p_2v, uint index_3v, uint plain_4v, float distance_5v) {
uint t_6v = min(index_3v, toUint(toInt((toUint(toInt(spanOf(word0(c_1v + 4u), word0(c_1v + 4u + 1u)).count)) - toUint(1)))));
uint t_7v = spanOf(word0(c_1v + 4u), word0(c_1v + 4u + 1u)).at + toUint(t_6v) * 4u;
uint t_8v = bitsOf((distance_5v - fromBits(word0(t_7v + 3u))));
uint tooNear_9v = (-((t_8v & (AT(p_2v).Bounces_2f - 1u)) >> 31));
uint t_10v = (index_3v | tooNear_9v);
Vec_0 t_11v = read_79(BUFFERS t_7v + 0u);
AT(p_2v).Sample_0f.Cell_4f = t_10v;
AT(p_2v).cached_5f = t_11v;
AT(p_2v).settled_6f = (plain_4v & ~(AT(p_2v).Sample_0f.Cell_4f >> 31));
}
struct Turn_294 { Ray_7 Ray_0f; uint Scatter_1f; }; NAME_TYPE(Turn_294)
struct Value_295 { uint result_0f; Vec_0 result_1f; }; NAME_TYPE(Value_295)
FUNCTION void changeMedium_296(TAKES_BUFFERS uint s_1v, CHANGES(Path_6) p_2v, uint medium_3v) {
float t_4v = indexOf_265(BUFFERS s_1v, AT(p_2v).medium_10f);
float t_5v = indexOf_265(BUFFERS s_1v, medium_3v);
float ratio_6v = (t_4v / t_5v);
Vec_0 t_7v = Scale_30(AT(p_2v).Sample_0f.Weight_5f, (ratio_6v * ratio_6v));
Vec_0 t_8v = t_7v;
uint t_9v = medium_3v;
AT(p_2v).Sample_0f.Weight_5f = t_8v;
AT(p_2v).medium_10f = t_9v;
}
FUNCTION void travel_297(TAKES_BUFFERS uint s_1v, CHANGES(Path_6) p_2v, Hit_3 hit_3v) {
if ((hit_3v.Face_2f == 4294967295u)) {
changeMedium_296(BUFFERS s_1v, ADDRESS(AT(p_2v)), 1u);
return;
}
bool t_4v = (AT(p_2v).medium_10f == 0u);
if (t_4v) {
t_4v = ((hit_3v.Face_2f & 1u) == 1u);
}
if (t_4v) {
uint t_5v = MaterialOf_127(BUFFERS s_1v, (hit_3v.Face_2f / 2u));
uint t_6v = t_5v;
bool t_7v = refracts_264(BUFFERS t_6v);
bool t_8v = t_7v;
if (t_8v) {
t_8v = (((word0(t_6v + 9u)) & 32u) == 0u);
}
if (t_8v) {
uint t_9v = (2u + (word0(spanOf(word0(s_1v + 2u), word0(s_1v + 2u + 1u)).at + toUint((hit_3v.Face_2f / 2u)) * 4u + 3u)));
uint t_10v = 1u;
AT(p_2v).medium_10f = t_9v;
AT(p_2v).beganInside_11f = t_10v;
}
}
if ((AT(p_2v).medium_10f >= 2u)) {
Vec_0 t_11v = left_267(BUFFERS spanOf(word0(s_1v + 4u), word0(s_1v + 4u + 1u)).at + toUint((AT(p_2v).medium_10f - 2u)) * 30u + 13u, (hit_3v.Distance_0f - AT(p_2v).travelled_12f));
Vec_0 t_12v = Mul_149(AT(p_2v).Sample_0f.Weight_5f, t_11v);
AT(p_2v).Sample_0f.Weight_5f = t_12v;
}
AT(p_2v).travelled_12f = hit_3v.Distance_0f;
bool t_13v = (AT(p_2v).beganInside_11f != 0u);
if (t_13v) {
t_13v = ((word0(s_1v + 306u + 11u)) != 0u);
}
if (t_13v) {
uint t_14v = 4294967295u;
uint t_15v = 0u;
AT(p_2v).Sample_0f.Cell_4f = t_14v;
AT(p_2v).settled_6f = t_15v;
}
}
FUNCTION bool isMatteTo_298(TAKES_BUFFERS uint m_1v, float lot_2v) {
bool t_3v = (lot_2v >= ((1.00000000e+00f) - fromBits(word0(m_1v + 13u + 12u))));
if (!t_3v) {
t_3v = (((word0(m_1v + 9u)) & 32u) != 0u);
}
return t_3v;
}
FUNCTION void see_299(CHANGES(Path_6) p_1v, Hit_3 hit_2v) {
if ((AT(p_1v).Bounces_2f == 0u)) {
float t_3v = hit_2v.Distance_0f;
Vec_2 t_4v = hit_2v.At_1f;
uint t_5v = hit_2v.Face_2f;
AT(p_1v).Sample_0f.Sight_8f.Distance_0f = t_3v;
AT(p_1v).Sample_0f.Sight_8f.At_1f = t_4v;
AT(p_1v).Sample_0f.Sight_8f.Face_2f = t_5v;
}
}
FUNCTION bool misses_300(TAKES_BUFFERS CHANGES(Path_6) p_1v, uint m_2v, uint medium_3v, uint face_4v, float alpha_5v) {
bool t_6v = refracts_264(BUFFERS m_2v);
bool t_7v = t_6v;
if (t_7v) {
t_7v = ((face_4v & 1u) == 1u);
}
if (t_7v) {
return (AT(p_1v).medium_10f != medium_3v);
}
bool t_8v = refracts_264(BUFFERS m_2v);
if (t_8v) {
uint t_9v = max(AT(p_1v).medium_10f, 1u);
AT(p_1v).medium_10f = t_9v;
}
bool t_10v = (alpha_5v < (1.00000000e+00f));
if (t_10v) {
float t_11v = random_29(ADDRESS(AT(p_1v)));
t_10v = (t_11v >= alpha_5v);
}
return t_10v;
}
FUNCTION void standAt_301(TAKES_BUFFERS uint s_1v, Hit_3 hit_2v, CHANGES(Plane_75) plane_3v, CHANGES(Glint_12) g_4v) {
PlaneOf_86(BUFFERS s_1v, hit_2v.Face_2f, ADDRESS(AT(plane_3v)));
SurfaceOn_89(BUFFERS s_1v, ADDRESS(AT(plane_3v)), hit_2v.Face_2f, hit_2v.At_1f, ADDRESS(AT(g_4v).Surface_0f));
float t_5v = Dot_35(AT(g_4v).Lobe_1f.Normal_0f, AT(g_4v).Surface_0f.Normal_1f);
if ((t_5v < (0.00000000e+00f))) {
Vec_0 t_6v = Scale_30(AT(g_4v).Lobe_1f.View_1f, ((2.00000000e+00f) * AT(g_4v).Lobe_1f.Cosine_2f));
Vec_0 t_7v = Sub_81(t_6v, AT(g_4v).Lobe_1f.Normal_0f);
Vec_0 t_8v = Unit_36(t_7v);
AT(g_4v).Lobe_1f.Normal_0f = t_8v;
AT(g_4v).Surface_0f.Normal_1f = AT(g_4v).Lobe_1f.Normal_0f;
}
}
FUNCTION Vec_0 narrowed_302(Vec_0 vector_1v, Vec_0 normal_2v, float width_3v) {
float t_4v = Dot_35(vector_1v, normal_2v);
float along_5v = t_4v;
Vec_0 t_6v = AddScaled_39(vector_1v, normal_2v, (-along_5v));
Vec_0 t_7v = Scale_30(t_6v, width_3v);
float t_8v = Larger_70(along_5v, (9.99999997e-07f));
Vec_0 t_9v = AddScaled_39(t_7v, normal_2v, t_8v);
Vec_0 t_10v = Unit_36(t_9v);
return t_10v;
}
FUNCTION Vec_0 visibleFacet_303(Vec_0 normal_1v, Vec_0 view_2v, float width_3v, Vec_2 random_4v) {
Vec_0 t_5v = narrowed_302(view_2v, normal_1v, width_3v);
Vec_0 stretched_6v = t_5v;
float t_7v = Dot_35(stretched_6v, normal_1v);
float t_8v = Smaller_26((((1.00000000e+00f) + t_7v) * random_4v.X_0f), (1.99998999e+00f));
float versine_9v = t_8v;
Vec_0 t_10v = inCone_113(normal_1v, versine_9v, random_4v.Y_1f);
Vec_0 t_11v = Add_195(t_10v, stretched_6v);
Vec_0 t_12v = narrowed_302(t_11v, normal_1v, width_3v);
return t_12v;
}
FUNCTION uint Scatter_304(READS(Lobe_11) l_1v) {
if ((AT(l_1v).Roughness_3f == (0.00000000e+00f))) {
return 2u;
}
return 1u;
}
FUNCTION Vec_0 above_305(Vec_0 direction_1v, Vec_0 plane_2v) {
float t_3v = Dot_35(direction_1v, plane_2v);
float t_4v = positive_71((-t_3v));
Vec_0 t_5v = AddScaled_39(direction_1v, plane_2v, ((2.00000000e+00f) * t_4v));
return t_5v;
}
FUNCTION uint bend_306(CHANGES(Path_6) p_1v, READS(Plane_75) plane_2v, READS(Glint_12) g_3v, Vec_0 direction_4v, bool through_5v, CHANGES(Turn_294) turn_6v) {
bool t_7v = (AT(p_1v).bends_9f >= 64u);
if (!t_7v) {
float t_8v = Sum_115(AT(p_1v).Sample_0f.Weight_5f);
t_7v = (t_8v <= (0.00000000e+00f));
}
if (t_7v) {
return 0u;
}
float t_9v = Larger_70(AT(p_1v).response_8f, (1.60000000e+01f));
uint t_10v = (AT(p_1v).bends_9f + 1u);
float t_11v = (0.00000000e+00f);
float t_12v = t_9v;
AT(p_1v).bends_9f = t_10v;
AT(p_1v).travelled_12f = t_11v;
AT(p_1v).response_8f = t_12v;
Vec_0 side_13v = AT(plane_2v).Facing_0f;
uint t_14v = Scatter_304(ADDRESS(AT(g_3v).Lobe_1f));
AT(turn_6v).Scatter_1f = t_14v;
if (through_5v) {
Vec_0 t_15v = Scale_30(side_13v, (-1.00000000e+00f));
Vec_0 t_16v = t_15v;
uint t_17v = (AT(turn_6v).Scatter_1f + 3u);
side_13v = t_16v;
AT(turn_6v).Scatter_1f = t_17v;
}
Vec_0 t_18v = Unit_36(direction_4v);
Vec_0 t_19v = above_305(t_18v, side_13v);
Leave_42(ADDRESS(AT(g_3v).Surface_0f), t_19v, (3.00000001e+38f), ADDRESS(AT(turn_6v).Ray_0f));
if (through_5v) {
float t_20v = Dot_35(AT(turn_6v).Ray_0f.Direction_2f, side_13v);
float t_21v = Larger_70(t_20v, (9.99999978e-03f));
AT(p_1v).travelled_12f = (AT(plane_2v).Clearance_1f / t_21v);
AT(turn_6v).Ray_0f.Near_1f = ((2.00000000e+00f) * AT(p_1v).travelled_12f);
}
return 3u;
}
FUNCTION uint refract_307(TAKES_BUFFERS uint s_1v, CHANGES(Path_6) p_2v, Hit_3 hit_3v, uint into_4v, CHANGES(Glint_12) g_5v, CHANGES(Turn_294) turn_6v) {
Plane_75 plane_7v = (MAKE(Plane_75) (MAKE(Vec_0) (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f) END), (0.00000000e+00f), (MAKE(Vec_0) (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f) END), (MAKE(Vec_0) (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f) END), (MAKE(Vec_0) (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f) END), (0.00000000e+00f) END);
standAt_301(BUFFERS s_1v, hit_3v, ADDRESS(plane_7v), ADDRESS(AT(g_5v)));
float t_8v = indexOf_265(BUFFERS s_1v, AT(p_2v).medium_10f);
float t_9v = indexOf_265(BUFFERS s_1v, into_4v);
float t_10v = (t_8v / t_9v);
float ratio_11v = t_10v;
float t_12v = random_29(ADDRESS(AT(p_2v)));
float t_13v = random_29(ADDRESS(AT(p_2v)));
Vec_0 t_14v = visibleFacet_303(AT(g_5v).Lobe_1f.Normal_0f, AT(g_5v).Lobe_1f.View_1f, (AT(g_5v).Lobe_1f.Roughness_3f * AT(g_5v).Lobe_1f.Roughness_3f), (MAKE(Vec_2) t_12v, t_13v END));
Vec_0 facet_15v = t_14v;
float t_16v = Dot_35(AT(g_5v).Lobe_1f.View_1f, facet_15v);
float cosine_17v = t_16v;
float t_18v = positive_71(((1.00000000e+00f) - ((ratio_11v * ratio_11v) * ((1.00000000e+00f) - (cosine_17v * cosine_17v)))));
float t_19v = Sqrt(t_18v);
float beyond_20v = t_19v;
bool t_21v = (beyond_20v == (0.00000000e+00f));
if (!t_21v) {
bool t_22v = (into_4v == 1u);
if (t_22v) {
float t_23v = random_29(ADDRESS(AT(p_2v)));
Vec_0 t_24v = fresnel_201(ADDRESS(AT(g_5v).Lobe_1f), beyond_20v);
float t_25v = Largest_25(t_24v);
t_22v = (t_23v < t_25v);
}
t_21v = t_22v;
}
if (t_21v) {
Vec_0 t_26v = mirror_199(AT(g_5v).Lobe_1f.View_1f, facet_15v);
uint t_27v = bend_306(ADDRESS(AT(p_2v)), ADDRESS(plane_7v), ADDRESS(AT(g_5v)), t_26v, false, ADDRESS(AT(turn_6v)));
return t_27v;
}
changeMedium_296(BUFFERS s_1v, ADDRESS(AT(p_2v)), into_4v);
Vec_0 t_28v = Scale_30(facet_15v, ((ratio_11v * cosine_17v) - beyond_20v));
Vec_0 t_29v = AddScaled_39(t_28v, AT(g_5v).Lobe_1f.View_1f, (-ratio_11v));
uint t_30v = bend_306(ADDRESS(AT(p_2v)), ADDRESS(plane_7v), ADDRESS(AT(g_5v)), t_29v, true, ADDRESS(AT(turn_6v)));
return t_30v;
}
FUNCTION uint leaveVolume_308(TAKES_BUFFERS uint s_1v, CHANGES(Path_6) p_2v, Hit_3 hit_3v, Vec_0 base_4v, CHANGES(Glint_12) g_5v, CHANGES(Turn_294) turn_6v) {
uint t_7v = refract_307(BUFFERS s_1v, ADDRESS(AT(p_2v)), hit_3v, 1u, ADDRESS(AT(g_5v)), ADDRESS(AT(turn_6v)));
uint event_8v = t_7v;
if ((AT(p_2v).medium_10f == 1u)) {
Vec_0 t_9v = Mul_149(AT(p_2v).Sample_0f.Weight_5f, base_4v);
AT(p_2v).Sample_0f.Weight_5f = t_9v;
}
return event_8v;
}
FUNCTION void tint_309(TAKES_BUFFERS uint s_1v, CHANGES(Lobe_11) l_2v, Vec_0 base_3v) {
AT(l_2v).spreadTint_7f = (MAKE(Vec_0) (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f) END);
if ((AT(l_2v).metallic_5f == (0.00000000e+00f))) {
return;
}
Vec_0 t_4v = Scale_30(AT(l_2v).facing_8f, ((1.00000000e+00f) - AT(l_2v).metallic_5f));
Vec_0 t_5v = AddScaled_39(t_4v, base_3v, AT(l_2v).metallic_5f);
Vec_0 t_6v = t_5v;
float t_7v = ((AT(l_2v).grazing_9f * ((1.00000000e+00f) - AT(l_2v).metallic_5f)) + AT(l_2v).metallic_5f);
AT(l_2v).facing_8f = t_6v;
AT(l_2v).grazing_9f = t_7v;
Albedo_162 t_8v = meanAlbedo_193(BUFFERS s_1v, AT(l_2v).Roughness_3f);
float t_9v = lost_167(t_8v);
float lost_10v = t_9v;
Vec_0 t_11v = Grey_101((4.76190485e-02f));
Vec_0 t_12v = AddScaled_39(t_11v, base_3v, (9.52380955e-01f));
Vec_0 mean_13v = t_12v;
Vec_0 t_14v = Mul_149(mean_13v, mean_13v);
Vec_0 t_15v = Mul_149(t_14v, (MAKE(Vec_0) ((1.00000000e+00f) / ((1.00000000e+00f) - (mean_13v.X_0f * lost_10v))), ((1.00000000e+00f) / ((1.00000000e+00f) - (mean_13v.Y_1f * lost_10v))), ((1.00000000e+00f) / ((1.00000000e+00f) - (mean_13v.Z_2f * lost_10v))) END));
Vec_0 t_16v = Scale_30(t_15v, ((1.00000000e+00f) - lost_10v));
AT(l_2v).spreadTint_7f = t_16v;
}
FUNCTION bool Has_310(TAKES_BUFFERS uint s_1v, uint source_2v) {
uint t_3v = source_2v;
bool t_4v = false;
{
t_4v = (t_3v == 1u);
}
if (t_4v) {
return (toInt(spanOf(word0(s_1v + 276u), word0(s_1v + 276u + 1u)).count) > 0);
} else {
bool t_5v = false;
{
t_5v = (t_3v == 2u);
}
if (t_5v) {
return (toInt(spanOf(word0(s_1v + 299u + 4u), word0(s_1v + 299u + 4u + 1u)).count) > 0);
} else {
bool t_6v = false;
{
t_6v = (t_3v == 3u);
}
if (t_6v) {
bool t_7v = hasLamps_117(BUFFERS s_1v);
bool t_8v = t_7v;
if (t_8v) {
t_8v = ((word0(spanOf(word0(s_1v + 278u), ((FEATURES & 8u) != 0u ? word0(s_1v + 278u + 1u) : 0u)).at + 0u * 24u + 4u)) == 0u);
}
return t_8v;
} else {
bool t_9v = false;
{
t_9v = (t_3v == 4u);
}
if (t_9v) {
return (toInt(spanOf(word0(s_1v + 294u), word0(s_1v + 294u + 1u)).count) > 0);
} else {
return true;
}
}
}
}
}
FUNCTION float glintChance_311(TAKES_BUFFERS uint s_1v, READS(Path_6) p_2v, READS(Lobe_11) l_3v, float leastWidth_4v) {
float chance_5v = ((1.00000000e+00f) - AT(l_3v).Body_4f);
bool t_6v = (AT(p_2v).Bounces_2f > 0u);
if (!t_6v) {
t_6v = (chance_5v <= (0.00000000e+00f));
}
bool t_7v = t_6v;
if (!t_7v) {
t_7v = (chance_5v >= (1.00000000e+00f));
}
if (t_7v) {
return chance_5v;
}
int t_9v = min(toInt(spanOf(word0(s_1v + 276u), word0(s_1v + 276u + 1u)).count), 4);
int t_10v = t_9v;
for (int i_8v = 0; i_8v < t_10v; i_8v++) {
int i_11v = i_8v;
Vec_0 t_12v = Reflectance_202(ADDRESS(AT(l_3v)), read_79(BUFFERS spanOf(word0(s_1v + 276u), word0(s_1v + 276u + 1u)).at + toUint(i_11v) * 9u + 0u), leastWidth_4v, (1.00000000e+00f));
float t_13v = Largest_25(t_12v);
float t_14v = Larger_70(chance_5v, ((1.25663710e+01f) * t_13v));
chance_5v = t_14v;
}
bool t_15v = Has_310(BUFFERS s_1v, 3u);
bool t_16v = t_15v;
if (!t_16v) {
bool t_17v = Has_310(BUFFERS s_1v, 2u);
t_16v = t_17v;
}
if (t_16v) {
float t_18v = Larger_70((AT(l_3v).Roughness_3f * AT(l_3v).Roughness_3f), leastWidth_4v);
float t_19v = Larger_70(chance_5v, ((2.50000004e-02f) / t_18v));
chance_5v = t_19v;
}
return chance_5v;
}
FUNCTION bool meetCoat_312(TAKES_BUFFERS uint s_1v, READS(Path_6) p_2v, Hit_3 hit_3v, float lot_4v, Vec_0 base_5v, bool shows_6v, CHANGES(Glint_12) g_7v) {
uint t_8v = MaterialOf_127(BUFFERS s_1v, (hit_3v.Face_2f / 2u));
uint t_9v = t_8v;
bool t_10v = (lot_4v < ((1.00000000e+00f) - AT(g_7v).Lobe_1f.Body_4f));
uint t_11v = t_9v;
bool reflected_12v = t_10v;
bool t_13v = (!shows_6v);
if (!t_13v) {
t_13v = (((word0(t_11v + 9u)) & 64u) != 0u);
}
bool t_14v = t_13v;
if (!t_14v) {
t_14v = (AT(p_2v).Bounces_2f >= (word0(s_1v + 318u)));
}
if (t_14v) {
bool t_15v = reflected_12v;
if (t_15v) {
t_15v = shows_6v;
}
return t_15v;
}
AT(g_7v).leastWidth_3f = (5.00000007e-02f);
bool t_16v = (AT(p_2v).Bounces_2f > 0u);
if (!t_16v) {
t_16v = ((word0(s_1v + 306u + 11u)) != 0u);
}
if (t_16v) {
AT(g_7v).leastWidth_3f = (1.50000006e-01f);
}
tint_309(BUFFERS s_1v, ADDRESS(AT(g_7v).Lobe_1f), base_5v);
float t_17v = glintChance_311(BUFFERS s_1v, ADDRESS(AT(p_2v)), ADDRESS(AT(g_7v).Lobe_1f), AT(g_7v).leastWidth_3f);
float t_18v = Smaller_26(t_17v, ((1.00000000e+00f) - fromBits(word0(t_11v + 13u + 12u))));
float chance_19v = t_18v;
if ((lot_4v < chance_19v)) {
Plane_75 plane_20v = (MAKE(Plane_75) (MAKE(Vec_0) (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f) END), (0.00000000e+00f), (MAKE(Vec_0) (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f) END), (MAKE(Vec_0) (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f) END), (MAKE(Vec_0) (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f) END), (0.00000000e+00f) END);
standAt_301(BUFFERS s_1v, hit_3v, ADDRESS(plane_20v), ADDRESS(AT(g_7v)));
Vec_0 t_21v = Scale_30(AT(p_2v).Sample_0f.Weight_5f, ((1.00000000e+00f) / chance_19v));
AT(g_7v).Weight_2f = t_21v;
}
return reflected_12v;
}
struct Value_313 { Vec_0 result_0f; Vec_0 result_1f; }; NAME_TYPE(Value_313)
FUNCTION float unshadowed_314(float view_1v, float light_2v, float width_3v) {
if ((light_2v <= (0.00000000e+00f))) {
return (0.00000000e+00f);
}
float t_4v = slant_197(view_1v, width_3v);
float t_5v = visibility_198(view_1v, light_2v, width_3v);
return ((((2.00000000e+00f) * light_2v) * (view_1v + t_4v)) * t_5v);
}
FUNCTION Value_313 Sample_315(READS(Lobe_11) l_1v, Vec_0 random_2v, Vec_2 spare_3v) {
Vec_0 direction_4v = (MAKE(Vec_0) (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f) END);
Vec_0 weight_5v = (MAKE(Vec_0) (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f) END);
float width_6v = (AT(l_1v).Roughness_3f * AT(l_1v).Roughness_3f);
Vec_0 t_7v = visibleFacet_303(AT(l_1v).Normal_0f, AT(l_1v).View_1f, width_6v, (MAKE(Vec_2) random_2v.X_0f, random_2v.Y_1f END));
Vec_0 facet_8v = t_7v;
Vec_0 t_9v = mirror_199(AT(l_1v).View_1f, facet_8v);
Vec_0 t_10v = Unit_36(t_9v);
direction_4v = t_10v;
float t_11v = Dot_35(direction_4v, AT(l_1v).Normal_0f);
float t_12v = unshadowed_314(AT(l_1v).Cosine_2f, t_11v, width_6v);
float lit_13v = t_12v;
float t_14v = Dot_35(AT(l_1v).View_1f, facet_8v);
Vec_0 t_15v = fresnel_201(ADDRESS(AT(l_1v)), t_14v);
Vec_0 t_16v = Scale_30(t_15v, lit_13v);
weight_5v = t_16v;
float t_17v = Largest_25(weight_5v);
float t_18v = positive_71(((1.00000000e+00f) - lit_13v));
float t_19v = t_17v;
float t_20v = (AT(l_1v).metallic_5f * t_18v);
float once_21v = t_19v;
float again_22v = t_20v;
float t_23v = Larger_70(((1.00000000e+00f) - AT(l_1v).Body_4f), (9.99999997e-07f));
float scale_24v = ((once_21v + again_22v) / t_23v);
if (((random_2v.Z_2f * (once_21v + again_22v)) < again_22v)) {
float t_25v = Sqrt(((1.00000000e+00f) - spare_3v.X_0f));
Vec_0 t_26v = inCone_113(AT(l_1v).Normal_0f, ((1.00000000e+00f) - t_25v), spare_3v.Y_1f);
Vec_0 t_27v = Scale_30(AT(l_1v).spreadTint_7f, scale_24v);
return (MAKE(Value_313) t_26v, t_27v END);
}
Vec_0 t_28v = Scale_30(weight_5v, (scale_24v / (once_21v + (9.99999968e-21f))));
return (MAKE(Value_313) direction_4v, t_28v END);
}
FUNCTION uint reflect_316(TAKES_BUFFERS uint s_1v, CHANGES(Path_6) p_2v) {
bool t_3v = (AT(p_2v).Bounces_2f >= (word0(s_1v + 318u)));
if (!t_3v) {
float t_4v = Sum_115(AT(p_2v).Sample_0f.Weight_5f);
t_3v = (t_4v <= (0.00000000e+00f));
}
if (t_3v) {
return 0u;
}
bool t_5v = (AT(p_2v).Bounces_2f >= 12u);
if (t_5v) {
bool t_6v = InUse_203(BUFFERS s_1v + 306u);
t_5v = t_6v;
}
bool t_7v = t_5v;
if (t_7v) {
float t_8v = Sum_115(AT(p_2v).Sample_0f.Light_1f);
t_7v = (t_8v <= (0.00000000e+00f));
}
bool t_9v = t_7v;
if (t_9v) {
bool t_10v = outlives_31(ADDRESS(AT(p_2v)), (toFloat(AT(p_2v).Bounces_2f) / toFloat((AT(p_2v).Bounces_2f + 8u))));
t_9v = (!t_10v);
}
if (t_9v) {
return 0u;
}
uint t_11v = (AT(p_2v).Bounces_2f + 1u);
uint t_12v = 0u;
AT(p_2v).Bounces_2f = t_11v;
AT(p_2v).veils_7f = t_12v;
return 2u;
}
FUNCTION uint reflectGlossily_317(TAKES_BUFFERS uint s_1v, CHANGES(Path_6) p_2v, READS(Glint_12) g_3v, CHANGES(Turn_294) turn_4v) {
float t_5v = Sum_115(AT(g_3v).Weight_2f);
if ((t_5v <= (0.00000000e+00f))) {
return 0u;
}
Vec_0 t_6v = RandomPoint_109(ADDRESS(AT(p_2v)));
float t_7v = random_29(ADDRESS(AT(p_2v)));
float t_8v = random_29(ADDRESS(AT(p_2v)));
Value_313 t_9v = Sample_315(ADDRESS(AT(g_3v).Lobe_1f), t_6v, (MAKE(Vec_2) t_7v, t_8v END));
Vec_0 direction_10v = t_9v.result_0f;
Vec_0 weight_11v = t_9v.result_1f;
Vec_0 t_12v = Mul_149(AT(p_2v).Sample_0f.Weight_5f, weight_11v);
AT(p_2v).Sample_0f.Weight_5f = t_12v;
uint t_13v = reflect_316(BUFFERS s_1v, ADDRESS(AT(p_2v)));
bool t_14v = (t_13v == 0u);
if (!t_14v) {
bool t_15v = survives_32(ADDRESS(AT(p_2v)));
t_14v = (!t_15v);
}
if (t_14v) {
return 0u;
}
uint t_16v = Scatter_304(ADDRESS(AT(g_3v).Lobe_1f));
Surface_5 t_17v = AT(g_3v).Surface_0f;
uint t_18v = t_16v;
AT(p_2v).From_1f = t_17v;
AT(turn_4v).Scatter_1f = t_18v;
float t_19v = lobeResponse_204(BUFFERS s_1v, ADDRESS(AT(g_3v).Lobe_1f));
float t_20v = t_19v;
uint t_21v = 0u;
float t_22v = (0.00000000e+00f);
AT(p_2v).response_8f = t_20v;
AT(p_2v).bends_9f = t_21v;
AT(p_2v).travelled_12f = t_22v;
Vec_0 t_23v = above_305(direction_10v, AT(p_2v).From_1f.Plane_2f);
Leave_42(ADDRESS(AT(p_2v).From_1f), t_23v, (3.00000001e+38f), ADDRESS(AT(turn_4v).Ray_0f));
return 3u;
}
FUNCTION uint enterGlass_318(TAKES_BUFFERS uint s_1v, CHANGES(Path_6) p_2v, Hit_3 hit_3v, CHANGES(Glint_12) g_4v, CHANGES(Turn_294) turn_5v) {
uint t_6v = MaterialOf_127(BUFFERS s_1v, (hit_3v.Face_2f / 2u));
bool t_7v = refracts_264(BUFFERS t_6v);
if (t_7v) {
uint t_8v = refract_307(BUFFERS s_1v, ADDRESS(AT(p_2v)), hit_3v, (2u + (word0(spanOf(word0(s_1v + 2u), word0(s_1v + 2u + 1u)).at + toUint((hit_3v.Face_2f / 2u)) * 4u + 3u))), ADDRESS(AT(g_4v)), ADDRESS(AT(turn_5v)));
return t_8v;
}
if ((AT(g_4v).Lobe_1f.Roughness_3f == (0.00000000e+00f))) {
return 1u;
}
Plane_75 plane_9v = (MAKE(Plane_75) (MAKE(Vec_0) (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f) END), (0.00000000e+00f), (MAKE(Vec_0) (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f) END), (MAKE(Vec_0) (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f) END), (MAKE(Vec_0) (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f) END), (0.00000000e+00f) END);
standAt_301(BUFFERS s_1v, hit_3v, ADDRESS(plane_9v), ADDRESS(AT(g_4v)));
float t_10v = random_29(ADDRESS(AT(p_2v)));
float t_11v = random_29(ADDRESS(AT(p_2v)));
Vec_0 t_12v = visibleFacet_303(AT(g_4v).Lobe_1f.Normal_0f, AT(g_4v).Lobe_1f.View_1f, (AT(g_4v).Lobe_1f.Roughness_3f * AT(g_4v).Lobe_1f.Roughness_3f), (MAKE(Vec_2) t_10v, t_11v END));
Vec_0 t_13v = mirror_199(AT(g_4v).Lobe_1f.View_1f, t_12v);
Vec_0 reflected_14v = t_13v;
float t_15v = Dot_35(reflected_14v, AT(g_4v).Lobe_1f.Normal_0f);
Vec_0 t_16v = AddScaled_39(reflected_14v, AT(g_4v).Lobe_1f.Normal_0f, ((-2.00000000e+00f) * t_15v));
uint t_17v = bend_306(ADDRESS(AT(p_2v)), ADDRESS(plane_9v), ADDRESS(AT(g_4v)), t_16v, true, ADDRESS(AT(turn_5v)));
return t_17v;
}
FUNCTION uint diffuse_319(TAKES_BUFFERS uint s_1v, CHANGES(Path_6) p_2v, uint material_3v, uint face_4v, Vec_0 albedo_5v) {
if ((AT(p_2v).Sample_0f.Cell_4f != 4294967295u)) {
Vec_0 t_6v = collect_258(ADDRESS(AT(p_2v)), AT(p_2v).cached_5f);
return 0u;
}
Vec_0 t_7v = Mul_149(AT(p_2v).Sample_0f.Weight_5f, albedo_5v);
AT(p_2v).Sample_0f.Weight_5f = t_7v;
bool t_8v = false;
{
bool t_9v = Shows_134(BUFFERS material_3v, face_4v);
t_8v = (true == (!t_9v));
}
if (t_8v) {
if ((AT(p_2v).Bounces_2f == 0u)) {
AT(p_2v).Sample_0f.Buried_2f = 1u;
}
return 0u;
} else {
bool t_10v = false;
{
t_10v = (true == (((word0(material_3v + 9u)) & 64u) != 0u));
}
if (t_10v) {
return 0u;
} else {
}
}
uint t_11v = reflect_316(BUFFERS s_1v, ADDRESS(AT(p_2v)));
return t_11v;
}
FUNCTION Value_295 meetSurface_320(TAKES_BUFFERS uint s_1v, CHANGES(Path_6) p_2v, Vec_0 direction_3v, Hit_3 hit_4v, float lot_5v, CHANGES(Glint_12) glint_6v, CHANGES(Turn_294) turn_7v) {
uint event_8v = 0u;
Vec_0 found_9v = (MAKE(Vec_0) (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f) END);
see_299(ADDRESS(AT(p_2v)), hit_4v);
uint t_10v = MaterialOf_127(BUFFERS s_1v, (hit_4v.Face_2f / 2u));
uint t_11v = (hit_4v.Face_2f / 2u);
uint t_12v = t_10v;
uint triangle_13v = t_11v;
uint t_14v = t_12v;
uint t_15v = AT(p_2v).Sample_0f.Cell_4f;
uint t_16v = AT(p_2v).settled_6f;
uint cell_17v = t_15v;
uint settled_18v = t_16v;
uint t_19v = 4294967295u;
uint t_20v = 0u;
AT(p_2v).Sample_0f.Cell_4f = t_19v;
AT(p_2v).settled_6f = t_20v;
lobeAt_169(BUFFERS s_1v, triangle_13v, hit_4v.At_1f, direction_3v, ADDRESS(AT(glint_6v).Lobe_1f));
Color_135 base_21v = (MAKE(Color_135) (MAKE(Vec_0) (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f) END), (1.00000000e+00f) END);
bool t_22v = (settled_18v == 0u);
if (!t_22v) {
t_22v = (AT(glint_6v).Lobe_1f.metallic_5f > (0.00000000e+00f));
}
if (t_22v) {
Color_135 t_23v = Base_153(BUFFERS s_1v, triangle_13v, hit_4v.At_1f);
base_21v = t_23v;
}
bool t_24v = misses_300(BUFFERS ADDRESS(AT(p_2v)), t_14v, (2u + (word0(spanOf(word0(s_1v + 2u), word0(s_1v + 2u + 1u)).at + toUint(triangle_13v) * 4u + 3u))), hit_4v.Face_2f, base_21v.Alpha_1f);
if (t_24v) {
return (MAKE(Value_295) 1u, found_9v END);
}
bool t_25v = (((word0(t_14v + 9u)) & 2u) != 0u);
if (t_25v) {
bool t_26v = Shows_134(BUFFERS t_14v, hit_4v.Face_2f);
t_25v = t_26v;
}
bool t_27v = t_25v;
if (t_27v) {
t_27v = (AT(p_2v).veils_7f == 0u);
}
if (t_27v) {
Vec_0 t_28v = glowFound_262(BUFFERS s_1v, ADDRESS(AT(p_2v)), direction_3v, hit_4v);
Vec_0 t_29v = collect_258(ADDRESS(AT(p_2v)), t_28v);
found_9v = t_29v;
}
float glass_30v = (0.00000000e+00f);
if ((((word0(t_14v + 9u)) & 16u) != 0u)) {
float t_31v = transmission_263(BUFFERS s_1v, triangle_13v, hit_4v.At_1f);
glass_30v = t_31v;
}
bool t_32v = ((hit_4v.Face_2f & 1u) == 1u);
if (t_32v) {
bool t_33v = refracts_264(BUFFERS t_14v);
t_32v = t_33v;
}
if (t_32v) {
float t_34v = random_29(ADDRESS(AT(p_2v)));
if ((t_34v < (glass_30v * ((1.00000000e+00f) - AT(glint_6v).Lobe_1f.metallic_5f)))) {
uint t_35v = leaveVolume_308(BUFFERS s_1v, ADDRESS(AT(p_2v)), hit_4v, base_21v.RGB_0f, ADDRESS(AT(glint_6v)), ADDRESS(AT(turn_7v)));
return (MAKE(Value_295) t_35v, found_9v END);
}
glass_30v = (0.00000000e+00f);
}
bool t_36v = (glass_30v > (0.00000000e+00f));
if (!t_36v) {
bool t_37v = Shows_134(BUFFERS t_14v, hit_4v.Face_2f);
t_36v = t_37v;
}
bool t_38v = meetCoat_312(BUFFERS s_1v, ADDRESS(AT(p_2v)), hit_4v, lot_5v, base_21v.RGB_0f, t_36v, ADDRESS(AT(glint_6v)));
if (t_38v) {
uint t_39v = reflectGlossily_317(BUFFERS s_1v, ADDRESS(AT(p_2v)), ADDRESS(AT(glint_6v)), ADDRESS(AT(turn_7v)));
return (MAKE(Value_295) t_39v, found_9v END);
}
bool t_40v = (glass_30v > (0.00000000e+00f));
if (t_40v) {
float t_41v = random_29(ADDRESS(AT(p_2v)));
t_40v = (t_41v < glass_30v);
}
if (t_40v) {
Vec_0 t_42v = Mul_149(AT(p_2v).Sample_0f.Weight_5f, base_21v.RGB_0f);
AT(p_2v).Sample_0f.Weight_5f = t_42v;
uint t_43v = enterGlass_318(BUFFERS s_1v, ADDRESS(AT(p_2v)), hit_4v, ADDRESS(AT(glint_6v)), ADDRESS(AT(turn_7v)));
return (MAKE(Value_295) t_43v, found_9v END);
}
uint t_44v = cell_17v;
uint t_45v = settled_18v;
AT(p_2v).Sample_0f.Cell_4f = t_44v;
AT(p_2v).settled_6f = t_45v;
if ((settled_18v != 0u)) {
return (MAKE(Value_295) 4u, found_9v END);
}
uint t_46v = diffuse_319(BUFFERS s_1v, ADDRESS(AT(p_2v)), t_14v, hit_4v.Face_2f, base_21v.RGB_0f);
return (MAKE(Value_295) t_46v, found_9v END);
}
FUNCTION Vec_0 findBrightCell_321(TAKES_BUFFERS uint s_1v, CHANGES(Path_6) p_2v, Vec_0 direction_3v, Hit_3 hit_4v) {
uint lamp_5v = (word0(spanOf(word0(s_1v + 294u), word0(s_1v + 294u + 1u)).at + toUint(AT(p_2v).Sample_0f.Cell_4f) * 1u));
float t_6v = bounceShare_261(BUFFERS s_1v, lamp_5v, fromBits(word0(spanOf(word0(s_1v + 278u), ((FEATURES & 8u) != 0u ? word0(s_1v + 278u + 1u) : 0u)).at + toUint(lamp_5v) * 24u + 5u)), ADDRESS(AT(p_2v)), direction_3v, hit_4v);
Vec_0 t_7v = Scale_30(read_79(BUFFERS spanOf(word0(s_1v + 278u), ((FEATURES & 8u) != 0u ? word0(s_1v + 278u + 1u) : 0u)).at + toUint(lamp_5v) * 24u + 14u), t_6v);
Vec_0 t_8v = collect_258(ADDRESS(AT(p_2v)), t_7v);
return t_8v;
}
FUNCTION float cover_322(TAKES_BUFFERS uint s_1v, Hit_3 hit_2v, Color_135 base_3v) {
uint t_4v = MaterialOf_127(BUFFERS s_1v, (hit_2v.Face_2f / 2u));
uint t_5v = t_4v;
bool t_6v = (((word0(t_5v + 9u)) & 64u) != 0u);
if (!t_6v) {
bool t_7v = Shows_134(BUFFERS t_5v, hit_2v.Face_2f);
t_6v = (!t_7v);
}
if (t_6v) {
return (0.00000000e+00f);
}
float t_8v = Largest_25(base_3v.RGB_0f);
float t_9v = transmission_263(BUFFERS s_1v, (hit_2v.Face_2f / 2u), hit_2v.At_1f);
return (t_8v * ((1.00000000e+00f) - t_9v));
}
FUNCTION uint meetVeil_323(TAKES_BUFFERS uint s_1v, CHANGES(Path_6) p_2v, Hit_3 hit_3v, Color_135 base_4v) {
if ((AT(p_2v).veils_7f == 2u)) {
return 1u;
}
float t_5v = cover_322(BUFFERS s_1v, hit_3v, base_4v);
float cover_6v = t_5v;
if ((cover_6v <= (0.00000000e+00f))) {
return 1u;
}
float t_7v = random_29(ADDRESS(AT(p_2v)));
if ((t_7v >= cover_6v)) {
AT(p_2v).veils_7f = 2u;
return 1u;
}
Vec_0 t_8v = Mul_149(AT(p_2v).Sample_0f.Weight_5f, base_4v.RGB_0f);
float t_9v = Largest_25(base_4v.RGB_0f);
Vec_0 t_10v = Scale_30(t_8v, ((1.00000000e+00f) / t_9v));
AT(p_2v).Sample_0f.Weight_5f = t_10v;
uint t_11v = reflect_316(BUFFERS s_1v, ADDRESS(AT(p_2v)));
return t_11v;
}
FUNCTION Value_295 Arrive_324(TAKES_BUFFERS uint s_1v, CHANGES(Path_6) p_2v, Vec_0 direction_3v, Hit_3 hit_4v) {
uint event_5v = 0u;
Vec_0 found_6v = (MAKE(Vec_0) (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f) END);
see_299(ADDRESS(AT(p_2v)), hit_4v);
if ((AT(p_2v).settled_6f != 0u)) {
Vec_0 t_7v = collect_258(ADDRESS(AT(p_2v)), AT(p_2v).cached_5f);
bool t_8v = (toInt(spanOf(word0(s_1v + 294u), word0(s_1v + 294u + 1u)).count) > 0);
if (t_8v) {
t_8v = ((word0(spanOf(word0(s_1v + 294u), word0(s_1v + 294u + 1u)).at + toUint(AT(p_2v).Sample_0f.Cell_4f) * 1u)) != 4294967295u);
}
if (t_8v) {
Vec_0 t_9v = findBrightCell_321(BUFFERS s_1v, ADDRESS(AT(p_2v)), direction_3v, hit_4v);
found_6v = t_9v;
}
return (MAKE(Value_295) 0u, found_6v END);
}
uint cell_10v = AT(p_2v).Sample_0f.Cell_4f;
AT(p_2v).Sample_0f.Cell_4f = 4294967295u;
if ((hit_4v.Face_2f == 4294967295u)) {
if ((AT(p_2v).veils_7f == 0u)) {
Vec_0 t_11v = found_257(BUFFERS s_1v + 299u, ADDRESS(AT(p_2v)), direction_3v);
Vec_0 t_12v = collect_258(ADDRESS(AT(p_2v)), t_11v);
found_6v = t_12v;
}
return (MAKE(Value_295) 0u, found_6v END);
}
uint t_13v = MaterialOf_127(BUFFERS s_1v, (hit_4v.Face_2f / 2u));
uint t_14v = t_13v;
Color_135 t_15v = Base_153(BUFFERS s_1v, (hit_4v.Face_2f / 2u), hit_4v.At_1f);
Color_135 base_16v = t_15v;
bool t_17v = (base_16v.Alpha_1f < (1.00000000e+00f));
if (t_17v) {
float t_18v = random_29(ADDRESS(AT(p_2v)));
t_17v = (t_18v >= base_16v.Alpha_1f);
}
if (t_17v) {
return (MAKE(Value_295) 1u, found_6v END);
}
bool t_19v = (((word0(t_14v + 9u)) & 2u) != 0u);
if (t_19v) {
bool t_20v = Shows_134(BUFFERS t_14v, hit_4v.Face_2f);
t_19v = t_20v;
}
bool t_21v = t_19v;
if (t_21v) {
t_21v = (AT(p_2v).veils_7f == 0u);
}
if (t_21v) {
Vec_0 t_22v = glowFound_262(BUFFERS s_1v, ADDRESS(AT(p_2v)), direction_3v, hit_4v);
Vec_0 t_23v = collect_258(ADDRESS(AT(p_2v)), t_22v);
found_6v = t_23v;
}
if ((((word0(t_14v + 9u)) & 32u) != 0u)) {
uint t_24v = meetVeil_323(BUFFERS s_1v, ADDRESS(AT(p_2v)), hit_4v, base_16v);
return (MAKE(Value_295) t_24v, found_6v END);
}
bool t_25v = (((word0(t_14v + 9u)) & 16u) != 0u);
if (t_25v) {
float t_26v = random_29(ADDRESS(AT(p_2v)));
float t_27v = transmission_263(BUFFERS s_1v, (hit_4v.Face_2f / 2u), hit_4v.At_1f);
t_25v = (t_26v < t_27v);
}
if (t_25v) {
Vec_0 t_28v = Mul_149(AT(p_2v).Sample_0f.Weight_5f, base_16v.RGB_0f);
AT(p_2v).Sample_0f.Weight_5f = t_28v;
return (MAKE(Value_295) 1u, found_6v END);
}
AT(p_2v).Sample_0f.Cell_4f = cell_10v;
uint t_29v = diffuse_319(BUFFERS s_1v, ADDRESS(AT(p_2v)), t_14v, hit_4v.Face_2f, base_16v.RGB_0f);
return (MAKE(Value_295) t_29v, found_6v END);
}
FUNCTION Value_295 Meet_325(TAKES_BUFFERS uint s_1v, CHANGES(Path_6) p_2v, Vec_0 direction_3v, Hit_3 hit_4v, CHANGES(Glint_12) glint_5v, CHANGES(Turn_294) turn_6v) {
uint event_7v = 0u;
Vec_0 found_8v = (MAKE(Vec_0) (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f) END);
AT(glint_5v).Weight_2f = (MAKE(Vec_0) (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f) END);
travel_297(BUFFERS s_1v, ADDRESS(AT(p_2v)), hit_4v);
event_7v = 4u;
float t_9v = random_29(ADDRESS(AT(p_2v)));
float lot_10v = t_9v;
bool t_11v = (hit_4v.Face_2f != 4294967295u);
if (t_11v) {
uint t_12v = MaterialOf_127(BUFFERS s_1v, (hit_4v.Face_2f / 2u));
bool t_13v = isMatteTo_298(BUFFERS t_12v, lot_10v);
t_11v = (!t_13v);
}
if (t_11v) {
Value_295 t_14v = meetSurface_320(BUFFERS s_1v, ADDRESS(AT(p_2v)), direction_3v, hit_4v, lot_10v, ADDRESS(AT(glint_5v)), ADDRESS(AT(turn_6v)));
event_7v = t_14v.result_0f;
found_8v = t_14v.result_1f;
}
if ((event_7v == 4u)) {
Value_295 t_15v = Arrive_324(BUFFERS s_1v, ADDRESS(AT(p_2v)), direction_3v, hit_4v);
event_7v = t_15v.result_0f;
found_8v = t_15v.result_1f;
}
if ((event_7v == 2u)) {
float t_16v = (0.00000000e+00f);
uint t_17v = 0u;
float t_18v = (0.00000000e+00f);
AT(p_2v).response_8f = t_16v;
AT(p_2v).bends_9f = t_17v;
AT(p_2v).travelled_12f = t_18v;
}
return (MAKE(Value_295) event_7v, found_8v END);
}
FUNCTION uint aims_326(TAKES_BUFFERS uint s_1v) {
uint sources_2v = 0u;
uint t_4v = 4u;
UNROLL for (uint i_3v = 0u; i_3v < 4u; i_3v++) {
uint i_5v = i_3v;
bool t_6v = Has_310(BUFFERS s_1v, (1u + i_5v));
if (t_6v) {
sources_2v = (sources_2v | shiftLeft(2u, toUint(i_5v)));
}
}
return sources_2v;
}
FUNCTION uint after_327(TAKES_BUFFERS READS(Lane_17) l_1v, uint w_2v, Hit_3 hit_3v, uint scatter_4v) {
bool t_5v = splits_19(BUFFERS w_2v);
if ((!t_5v)) {
return 0u;
}
uint t_6v = After_280(BUFFERS w_2v + 333u, AT(l_1v).split_1f.state_0f, (hit_3v.Face_2f / 2u), scatter_4v);
return t_6v;
}
FUNCTION void followPath_328(TAKES_BUFFERS CHANGES(Lane_17) l_1v, uint w_2v, uint o_3v, Hit_3 hit_4v, Span records_5v, Span parts_6v) {
bool t_7v = ((((FEATURES & 4u) != 0u ? word0(w_2v + 332u) : 0u)) != 0u);
if (t_7v) {
bool t_8v = (AT(l_1v).laneCore_0f.phase_0f == 4u);
if (!t_8v) {
bool t_9v = MustGlimpse_254(BUFFERS w_2v + 0u, ADDRESS(AT(l_1v).laneCore_0f.path_4f), hit_4v.Face_2f);
t_8v = t_9v;
}
t_7v = t_8v;
}
if (t_7v) {
bool t_10v = glimpse_285(BUFFERS ADDRESS(AT(l_1v)), w_2v, hit_4v, parts_6v);
if (t_10v) {
return;
}
Ray_7 t_11v = AT(l_1v).veils_3f.ray_0f;
Hit_3 t_12v = AT(l_1v).veils_3f.hit_1f;
AT(l_1v).laneCore_0f.ray_5f = t_11v;
hit_4v = t_12v;
}
Vec_0 t_13v = AT(l_1v).laneCore_0f.ray_5f.Direction_2f;
uint t_14v = 24u;
Vec_0 direction_15v = t_13v;
uint news_16v = t_14v;
if ((AT(l_1v).laneCore_0f.path_4f.Bounces_2f == 0u)) {
news_16v = (news_16v | 4u);
}
if ((((word1(o_3v + 0u + 2u)) & 1u) != 0u)) {
Vec_0 t_17v = direction_15v;
uint t_18v = (news_16v | 2u);
AT(l_1v).laneCore_0f.path_4f.Sample_0f.Bearing_6f.Toward_0f = t_17v;
news_16v = t_18v;
}
bool t_19v = InUse_203(BUFFERS w_2v + 0u + 306u);
if (t_19v) {
Value_52 t_20v = PieceAt_292(BUFFERS w_2v + 0u + 306u, hit_4v);
uint piece_21v = t_20v.result_0f;
uint plain_22v = t_20v.result_1f;
Offer_293(BUFFERS w_2v + 0u + 306u, ADDRESS(AT(l_1v).laneCore_0f.path_4f), (word0(spanOf(word0(w_2v + 0u + 306u + 2u), word0(w_2v + 0u + 306u + 2u + 1u)).at + toUint(piece_21v) * 1u)), plain_22v, hit_4v.Distance_0f);
}
Vec_0 found_23v = (MAKE(Vec_0) (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f) END);
Turn_294 turn_24v = (MAKE(Turn_294) (MAKE(Ray_7) (MAKE(Vec_0) (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f) END), (0.00000000e+00f), (MAKE(Vec_0) (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f) END), (0.00000000e+00f), 0u END), 0u END);
bool t_25v = Glossy_21(BUFFERS w_2v + 0u);
if (t_25v) {
Value_295 t_26v = Meet_325(BUFFERS w_2v + 0u, ADDRESS(AT(l_1v).laneCore_0f.path_4f), direction_15v, hit_4v, ADDRESS(AT(l_1v).gloss_2f.glint_0f), ADDRESS(turn_24v));
AT(l_1v).laneCore_0f.event_6f = t_26v.result_0f;
found_23v = t_26v.result_1f;
} else {
Value_295 t_27v = Arrive_324(BUFFERS w_2v + 0u, ADDRESS(AT(l_1v).laneCore_0f.path_4f), direction_15v, hit_4v);
AT(l_1v).laneCore_0f.event_6f = t_27v.result_0f;
found_23v = t_27v.result_1f;
}
record_49(BUFFERS ADDRESS(AT(l_1v)), o_3v, records_5v, news_16v);
shareFound_283(BUFFERS ADDRESS(AT(l_1v)), w_2v, hit_4v.Face_2f, found_23v, parts_6v);
bool t_28v = Glossy_21(BUFFERS w_2v + 0u);
bool t_29v = t_28v;
if (t_29v) {
float t_30v = Sum_115(AT(l_1v).gloss_2f.glint_0f.Weight_2f);
t_29v = (t_30v > (0.00000000e+00f));
}
if (t_29v) {
uint t_31v = aims_326(BUFFERS w_2v + 0u);
uint t_32v = Scatter_304(ADDRESS(AT(l_1v).gloss_2f.glint_0f.Lobe_1f));
uint t_33v = after_327(BUFFERS ADDRESS(AT(l_1v)), w_2v, hit_4v, t_32v);
uint t_34v = (1u * t_31v);
uint t_35v = t_33v;
AT(l_1v).laneCore_0f.pending_7f = t_34v;
AT(l_1v).split_1f.glintState_1f = t_35v;
}
bool t_36v = false;
{
t_36v = (true == (AT(l_1v).laneCore_0f.event_6f == 2u));
}
if (t_36v) {
SurfaceAt_90(BUFFERS w_2v + 0u, hit_4v.Face_2f, hit_4v.At_1f, ADDRESS(AT(l_1v).laneCore_0f.path_4f.From_1f));
uint t_37v = aims_326(BUFFERS w_2v + 0u);
uint t_38v = after_327(BUFFERS ADDRESS(AT(l_1v)), w_2v, hit_4v, 0u);
uint t_39v = (AT(l_1v).laneCore_0f.pending_7f | (256u * t_37v));
uint t_40v = t_38v;
AT(l_1v).laneCore_0f.pending_7f = t_39v;
AT(l_1v).split_1f.state_0f = t_40v;
} else {
bool t_41v = false;
{
t_41v = (true == (AT(l_1v).laneCore_0f.event_6f == 1u));
}
if (t_41v) {
Pass_284(BUFFERS w_2v + 0u, ADDRESS(AT(l_1v).laneCore_0f.ray_5f), hit_4v);
} else {
bool t_42v = false;
{
bool t_43v = Glossy_21(BUFFERS w_2v + 0u);
bool t_44v = t_43v;
if (t_44v) {
t_44v = (AT(l_1v).laneCore_0f.event_6f == 3u);
}
t_42v = (true == t_44v);
}
if (t_42v) {
uint t_45v = after_327(BUFFERS ADDRESS(AT(l_1v)), w_2v, hit_4v, turn_24v.Scatter_1f);
Ray_7 t_46v = turn_24v.Ray_0f;
uint t_47v = t_45v;
AT(l_1v).laneCore_0f.ray_5f = t_46v;
AT(l_1v).split_1f.state_0f = t_47v;
} else {
}
}
}
AT(l_1v).gloss_2f.next_2f = AT(l_1v).laneCore_0f.ray_5f;
aimOrLeave_105(ADDRESS(AT(l_1v)));
}
FUNCTION bool hasSheer_329(TAKES_BUFFERS uint w_1v) {
return (((((FEATURES & 32u) != 0u ? word0(w_1v + 331u) : 0u)) & 2u) != 0u);
}
FUNCTION void CrossVeil_330(TAKES_BUFFERS uint s_1v, CHANGES(Veiled_15) v_2v, Hit_3 hit_3v) {
Color_135 t_4v = Base_153(BUFFERS s_1v, (hit_3v.Face_2f / 2u), hit_3v.At_1f);
Color_135 base_5v = t_4v;
float t_6v = cover_322(BUFFERS s_1v, hit_3v, base_5v);
float cover_7v = t_6v;
if ((cover_7v > (0.00000000e+00f))) {
float t_8v = Larger_70((AT(v_2v).Through_1f - ((AT(v_2v).Unmet_0f * base_5v.Alpha_1f) * cover_7v)), (0.00000000e+00f));
float t_9v = (AT(v_2v).Unmet_0f * ((1.00000000e+00f) - base_5v.Alpha_1f));
float t_10v = t_8v;
AT(v_2v).Unmet_0f = t_9v;
AT(v_2v).Through_1f = t_10v;
}
}
FUNCTION bool dim_331(TAKES_BUFFERS CHANGES(Lane_17) l_1v, uint w_2v, Hit_3 hit_3v) {
bool goesOn_4v = false;
bool met_5v = (hit_3v.Face_2f != 4294967295u);
bool t_6v = false;
{
bool t_7v = hasSheer_329(BUFFERS w_2v);
bool t_8v = t_7v;
if (t_8v) {
t_8v = (AT(l_1v).laneCore_0f.phase_0f == 6u);
}
bool t_9v = t_8v;
if (t_9v) {
bool t_10v = Glossy_21(BUFFERS w_2v + 0u);
t_9v = t_10v;
}
t_6v = (true == t_9v);
}
if (t_6v) {
bool t_11v = met_5v;
if (t_11v) {
bool t_12v = Cross_270(BUFFERS w_2v + 0u, ADDRESS(AT(l_1v).gloss_2f.crossing_1f), AT(l_1v).laneCore_0f.ray_5f.Direction_2f, hit_3v);
t_11v = t_12v;
}
goesOn_4v = t_11v;
if ((!goesOn_4v)) {
Vec_0 t_13v = Crossed_271(BUFFERS w_2v + 0u, ADDRESS(AT(l_1v).gloss_2f.crossing_1f), AT(l_1v).laneCore_0f.ray_5f.Far_3f);
Vec_0 t_14v = Mul_149(AT(l_1v).laneCore_0f.carried_9f, t_13v);
AT(l_1v).laneCore_0f.carried_9f = t_14v;
}
} else {
bool t_15v = false;
{
bool t_16v = hasSheer_329(BUFFERS w_2v);
bool t_17v = t_16v;
if (t_17v) {
t_17v = (AT(l_1v).laneCore_0f.phase_0f == 6u);
}
bool t_18v = t_17v;
if (t_18v) {
t_18v = met_5v;
}
bool t_19v = t_18v;
if (t_19v) {
bool t_20v = Glossy_21(BUFFERS w_2v + 0u);
t_19v = (!t_20v);
}
t_15v = (true == t_19v);
}
if (t_15v) {
Vec_0 t_21v = Transmittance_273(BUFFERS w_2v + 0u, hit_3v);
Vec_0 t_22v = Mul_149(AT(l_1v).laneCore_0f.carried_9f, t_21v);
AT(l_1v).laneCore_0f.carried_9f = t_22v;
float t_23v = Sum_115(AT(l_1v).laneCore_0f.carried_9f);
goesOn_4v = (t_23v > (0.00000000e+00f));
} else {
bool t_24v = false;
{
bool t_25v = ((((FEATURES & 4u) != 0u ? word0(w_2v + 332u) : 0u)) != 0u);
if (t_25v) {
t_25v = (AT(l_1v).laneCore_0f.phase_0f == 7u);
}
t_24v = (true == t_25v);
}
if (t_24v) {
if (met_5v) {
CrossVeil_330(BUFFERS w_2v + 0u, ADDRESS(AT(l_1v).veils_3f.veiled_2f), hit_3v);
}
bool t_26v = met_5v;
if (t_26v) {
t_26v = (AT(l_1v).veils_3f.veiled_2f.Unmet_0f > (0.00000000e+00f));
}
goesOn_4v = t_26v;
if ((!goesOn_4v)) {
Vec_0 t_27v = Scale_30(AT(l_1v).laneCore_0f.carried_9f, AT(l_1v).veils_3f.veiled_2f.Through_1f);
AT(l_1v).laneCore_0f.carried_9f = t_27v;
}
} else {
bool t_28v = false;
{
t_28v = (true == met_5v);
}
if (t_28v) {
AT(l_1v).laneCore_0f.carried_9f = (MAKE(Vec_0) (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f) END);
} else {
}
}
}
}
return goesOn_4v;
}
FUNCTION Vec_0 Reflected_332(READS(Path_6) p_1v, Vec_0 irradiance_2v) {
Vec_0 t_3v = Scale_30(irradiance_2v, (3.18309873e-01f));
Vec_0 t_4v = Mul_149(AT(p_1v).Sample_0f.Weight_5f, t_3v);
return t_4v;
}
FUNCTION void takeFromLight_333(TAKES_BUFFERS uint s_1v, Span parts_2v, uint state_3v, uint number_4v, Vec_0 light_5v) {
uint class_6v = (word0(s_1v + 14u));
if ((number_4v != 4294967295u)) {
class_6v = (word0(spanOf(word0(s_1v + 12u), word0(s_1v + 12u + 1u)).at + toUint(number_4v) * 1u));
}
Take_277(BUFFERS s_1v, parts_2v, state_3v, class_6v, light_5v);
}
FUNCTION void ShareAimed_334(TAKES_BUFFERS uint s_1v, uint split_2v, Span parts_3v, uint state_4v, uint source_5v, Pick_9 pick_6v, Vec_0 light_7v) {
bool t_8v = false;
{
t_8v = (true == (source_5v == 1u));
}
if (t_8v) {
takeFromLight_333(BUFFERS split_2v, parts_3v, state_4v, (word0(spanOf(word0(s_1v + 276u), word0(s_1v + 276u + 1u)).at + toUint(pick_6v.Number_0f) * 9u + 6u)), light_7v);
} else {
bool t_9v = false;
{
t_9v = (true == (source_5v == 2u));
}
if (t_9v) {
Take_277(BUFFERS split_2v, parts_3v, state_4v, (word0(split_2v + 14u)), light_7v);
} else {
bool t_10v = false;
{
t_10v = (true == (source_5v == 4u));
}
if (t_10v) {
uint t_11v = BrightRow_278(BUFFERS s_1v, pick_6v.Number_0f);
takeReflected_281(BUFFERS split_2v, parts_3v, state_4v, pick_6v.Triangle_1f, spanOf(word0(s_1v + 306u + 9u), word0(s_1v + 306u + 9u + 1u)), t_11v, light_7v);
} else {
bool t_12v = false;
{
t_12v = (true == ((word0(spanOf(word0(s_1v + 278u), ((FEATURES & 8u) != 0u ? word0(s_1v + 278u + 1u) : 0u)).at + toUint(pick_6v.Number_0f) * 24u + 0u)) != 4294967295u));
}
if (t_12v) {
uint t_13v = classOf_279(BUFFERS split_2v, (word0(spanOf(word0(s_1v + 278u), ((FEATURES & 8u) != 0u ? word0(s_1v + 278u + 1u) : 0u)).at + toUint(pick_6v.Number_0f) * 24u + 0u)));
Take_277(BUFFERS split_2v, parts_3v, state_4v, (t_13v >> 16), light_7v);
} else {
takeFromLight_333(BUFFERS split_2v, parts_3v, state_4v, (word0(spanOf(word0(s_1v + 278u), ((FEATURES & 8u) != 0u ? word0(s_1v + 278u + 1u) : 0u)).at + toUint(pick_6v.Number_0f) * 24u + 1u)), light_7v);
}
}
}
}
}
FUNCTION void deliver_335(TAKES_BUFFERS CHANGES(Lane_17) l_1v, uint w_2v, Span parts_3v) {
Vec_0 t_4v = AT(l_1v).laneCore_0f.carried_9f;
uint t_5v = AT(l_1v).split_1f.state_0f;
Vec_0 light_6v = t_4v;
uint state_7v = t_5v;
bool t_8v = fromGlint_106(BUFFERS ADDRESS(AT(l_1v)), w_2v);
if (t_8v) {
Vec_0 t_9v = Mul_149(AT(l_1v).gloss_2f.glint_0f.Weight_2f, light_6v);
Vec_0 t_10v = t_9v;
uint t_11v = AT(l_1v).split_1f.glintState_1f;
light_6v = t_10v;
state_7v = t_11v;
} else {
if ((AT(l_1v).laneCore_0f.errand_3f == 0u)) {
Vec_0 t_12v = Reflected_332(ADDRESS(AT(l_1v).laneCore_0f.path_4f), light_6v);
light_6v = t_12v;
}
}
Vec_0 t_13v = Add_195(AT(l_1v).laneCore_0f.path_4f.Sample_0f.Light_1f, light_6v);
AT(l_1v).laneCore_0f.path_4f.Sample_0f.Light_1f = t_13v;
bool t_14v = splits_19(BUFFERS w_2v);
if (t_14v) {
Span t_15v = parts_275(BUFFERS ADDRESS(AT(l_1v)), w_2v, parts_3v);
uint t_16v = source_108(ADDRESS(AT(l_1v)));
ShareAimed_334(BUFFERS w_2v + 0u, w_2v + 333u, t_15v, state_7v, t_16v, AT(l_1v).split_1f.pick_2f, light_6v);
}
aimOrLeave_105(ADDRESS(AT(l_1v)));
}
FUNCTION void followShadow_336(TAKES_BUFFERS CHANGES(Lane_17) l_1v, uint w_2v, Hit_3 hit_3v, Span parts_4v) {
bool t_5v = dim_331(BUFFERS ADDRESS(AT(l_1v)), w_2v, hit_3v);
if (t_5v) {
Pass_284(BUFFERS w_2v + 0u, ADDRESS(AT(l_1v).laneCore_0f.ray_5f), hit_3v);
return;
}
bool t_6v = false;
{
float t_7v = Sum_115(AT(l_1v).laneCore_0f.carried_9f);
t_6v = (true == (t_7v <= (0.00000000e+00f)));
}
if (t_6v) {
aimOrLeave_105(ADDRESS(AT(l_1v)));
} else {
bool t_8v = false;
{
bool t_9v = (AT(l_1v).laneCore_0f.phase_0f < 6u);
if (t_9v) {
bool t_10v = hasSheer_329(BUFFERS w_2v);
t_9v = t_10v;
}
t_8v = (true == t_9v);
}
if (t_8v) {
AT(l_1v).laneCore_0f.phase_0f = 6u;
} else {
bool t_11v = false;
{
bool t_12v = (AT(l_1v).laneCore_0f.phase_0f < 7u);
if (t_12v) {
t_12v = ((((FEATURES & 4u) != 0u ? word0(w_2v + 332u) : 0u)) != 0u);
}
bool t_13v = t_12v;
if (t_13v) {
uint t_14v = source_108(ADDRESS(AT(l_1v)));
t_13v = (t_14v == 4u);
}
t_11v = (true == t_13v);
}
if (t_11v) {
uint t_15v = 7u;
float t_16v = (0.00000000e+00f);
uint t_17v = AT(l_1v).veils_3f.ray_0f.From_4f;
Veiled_15 t_18v = (MAKE(Veiled_15) (1.00000000e+00f), (1.00000000e+00f) END);
AT(l_1v).laneCore_0f.phase_0f = t_15v;
AT(l_1v).laneCore_0f.ray_5f.Near_1f = t_16v;
AT(l_1v).laneCore_0f.ray_5f.From_4f = t_17v;
AT(l_1v).veils_3f.veiled_2f = t_18v;
} else {
bool t_19v = false;
{
bool t_20v = (AT(l_1v).laneCore_0f.phase_0f < 8u);
if (t_20v) {
Vec_0 t_21v = Abs_82(AT(l_1v).laneCore_0f.rise_10f);
float t_22v = Largest_25(t_21v);
t_20v = (t_22v > (0.00000000e+00f));
}
t_19v = (true == t_20v);
}
if (t_19v) {
Surface_5 t_23v = receiver_107(BUFFERS ADDRESS(AT(l_1v)), w_2v);
Surface_5 surface_24v = t_23v;
Leave_42(ADDRESS(surface_24v), AT(l_1v).laneCore_0f.rise_10f, (1.00000000e+00f), ADDRESS(AT(l_1v).laneCore_0f.ray_5f));
AT(l_1v).laneCore_0f.phase_0f = 8u;
} else {
deliver_335(BUFFERS ADDRESS(AT(l_1v)), w_2v, parts_4v);
}
}
}
}
}
FUNCTION void GoOn_337(CHANGES(Ray_7) r_1v, Hit_3 hit_2v, float far_3v) {
Vec_0 t_4v = AddScaled_39(AT(r_1v).Origin_0f, AT(r_1v).Direction_2f, hit_2v.Distance_0f);
Vec_0 t_5v = t_4v;
float t_6v = (0.00000000e+00f);
float t_7v = far_3v;
uint t_8v = (hit_2v.Face_2f / 2u);
AT(r_1v).Origin_0f = t_5v;
AT(r_1v).Near_1f = t_6v;
AT(r_1v).Far_3f = t_7v;
AT(r_1v).From_4f = t_8v;
}
FUNCTION bool Enters_338(TAKES_BUFFERS uint s_1v, CHANGES(Sample_4) sample_2v, Hit_3 hit_3v, uint fronts_4v, float reach_5v, CHANGES(Ray_7) ray_6v) {
uint t_7v = hit_3v.Face_2f;
float t_8v = (AT(sample_2v).Sight_8f.Distance_0f + hit_3v.Distance_0f);
AT(sample_2v).Sight_8f.Face_2f = t_7v;
AT(sample_2v).Sight_8f.Distance_0f = t_8v;
bool inAir_9v = (AT(sample_2v).Bearing_6f.Cosine_1f == (2.50000000e-01f));
bool t_10v = ((hit_3v.Face_2f & 1u) == 1u);
if (!t_10v) {
t_10v = inAir_9v;
}
bool t_11v = t_10v;
if (!t_11v) {
t_11v = (fronts_4v >= 8u);
}
bool t_12v = t_11v;
if (!t_12v) {
bool t_13v = HasTwin_85(BUFFERS s_1v, (hit_3v.Face_2f / 2u));
t_12v = t_13v;
}
if (t_12v) {
return false;
}
float t_14v = positive_71((reach_5v - AT(sample_2v).Sight_8f.Distance_0f));
GoOn_337(ADDRESS(AT(ray_6v)), hit_3v, t_14v);
return true;
}
FUNCTION bool Sifts_339(TAKES_BUFFERS uint s_1v, CHANGES(Sample_4) sample_2v, Hit_3 hit_3v, uint layers_4v) {
uint t_5v = Hash_27(AT(sample_2v).Sector_3f, layers_4v);
float t_6v = unit_28(t_5v);
Color_135 t_7v = Base_153(BUFFERS s_1v, (hit_3v.Face_2f / 2u), hit_3v.At_1f);
Color_135 t_8v = t_7v;
float t_9v = transmission_263(BUFFERS s_1v, (hit_3v.Face_2f / 2u), hit_3v.At_1f);
bool stops_10v = (t_6v < (t_8v.Alpha_1f * ((1.00000000e+00f) - t_9v)));
if (stops_10v) {
AT(sample_2v).Sight_8f = hit_3v;
}
return (!stops_10v);
}
FUNCTION void followSweep_340(TAKES_BUFFERS CHANGES(Lane_17) l_1v, uint w_2v, uint o_3v, Hit_3 hit_4v, Span records_5v) {
uint t_6v = AT(l_1v).laneCore_0f.phase_0f;
uint was_7v = t_6v;
AT(l_1v).laneCore_0f.phase_0f = 1u;
bool t_8v = false;
{
t_8v = (true == (was_7v == 12u));
}
if (t_8v) {
bool t_9v = Enters_338(BUFFERS w_2v + 0u, ADDRESS(AT(l_1v).laneCore_0f.path_4f.Sample_0f), hit_4v, AT(l_1v).laneCore_0f.pending_7f, fromBits(word1(o_3v + 0u + 3u)), ADDRESS(AT(l_1v).laneCore_0f.ray_5f));
if (t_9v) {
AT(l_1v).laneCore_0f.phase_0f = 12u;
}
AT(l_1v).laneCore_0f.pending_7f = (AT(l_1v).laneCore_0f.pending_7f + 1u);
} else {
bool t_10v = false;
{
bool t_11v = hasSheer_329(BUFFERS w_2v);
bool t_12v = t_11v;
if (t_12v) {
t_12v = (was_7v == 11u);
}
t_10v = (true == t_12v);
}
if (t_10v) {
if ((hit_4v.Face_2f == 4294967295u)) {
return;
}
bool t_13v = Sifts_339(BUFFERS w_2v + 0u, ADDRESS(AT(l_1v).laneCore_0f.path_4f.Sample_0f), hit_4v, AT(l_1v).laneCore_0f.pending_7f);
if (t_13v) {
Pass_284(BUFFERS w_2v + 0u, ADDRESS(AT(l_1v).laneCore_0f.ray_5f), hit_4v);
uint t_14v = 11u;
uint t_15v = (AT(l_1v).laneCore_0f.pending_7f + 1u);
AT(l_1v).laneCore_0f.phase_0f = t_14v;
AT(l_1v).laneCore_0f.pending_7f = t_15v;
return;
}
} else {
bool t_16v = false;
{
t_16v = (true == (was_7v == 9u));
}
if (t_16v) {
AT(l_1v).laneCore_0f.path_4f.Sample_0f.Sight_8f.Face_2f = hit_4v.Face_2f;
bool t_17v = (hit_4v.Face_2f == 4294967295u);
if (t_17v) {
bool t_18v = hasSheer_329(BUFFERS w_2v);
t_17v = t_18v;
}
if (t_17v) {
AT(l_1v).laneCore_0f.phase_0f = 11u;
}
} else {
Hit_3 t_19v = hit_4v;
float t_20v = hit_4v.Distance_0f;
AT(l_1v).laneCore_0f.path_4f.Sample_0f.Sight_8f = t_19v;
AT(l_1v).laneCore_0f.ray_5f.Far_3f = t_20v;
bool t_21v = hasSheer_329(BUFFERS w_2v);
if (t_21v) {
AT(l_1v).laneCore_0f.phase_0f = 11u;
}
}
}
}
record_49(BUFFERS ADDRESS(AT(l_1v)), o_3v, records_5v, 4u);
}
FUNCTION uint trace_341(TAKES_BUFFERS CHANGES(Lane_17) l_1v, uint w_2v, uint o_3v, Span records_4v, Span parts_5v) {
uint rays_6v = 0u;
search_220 t_7v = search_221(AT(l_1v).laneCore_0f.phase_0f);
search_220 s_8v = t_7v;
Hit_3 t_9v = find_253(BUFFERS w_2v, AT(l_1v).laneCore_0f.ray_5f, s_8v);
Hit_3 hit_10v = t_9v;
bool t_11v = false;
{
t_11v = (true == (AT(l_1v).laneCore_0f.phase_0f < 5u));
}
if (t_11v) {
followPath_328(BUFFERS ADDRESS(AT(l_1v)), w_2v, o_3v, hit_10v, records_4v, parts_5v);
} else {
bool t_12v = false;
{
t_12v = (true == (AT(l_1v).laneCore_0f.phase_0f < 9u));
}
if (t_12v) {
followShadow_336(BUFFERS ADDRESS(AT(l_1v)), w_2v, hit_10v, parts_5v);
} else {
followSweep_340(BUFFERS ADDRESS(AT(l_1v)), w_2v, o_3v, hit_10v, records_4v);
}
}
return (s_8v.trees_0f & 1u);
}
FUNCTION void write_342(TAKES_BUFFERS uint at, uint v) { words3[at + 0u] = (v); }
FUNCTION void write_343(TAKES_BUFFERS uint at, laneCore_8 v) { words3[at + 0u] = (v.phase_0f); words3[at + 1u] = (v.order_1f); words3[at + 2u] = (v.sample_2f); words3[at + 3u] = (v.errand_3f); words3[at + 4u] = (v.path_4f.Sample_0f.Site_0f); words3[at + 5u] = bitsOf(v.path_4f.Sample_0f.Light_1f.X_0f); words3[at + 6u] = bitsOf(v.path_4f.Sample_0f.Light_1f.Y_1f); words3[at + 7u] = bitsOf(v.path_4f.Sample_0f.Light_1f.Z_2f); words3[at + 8u] = (v.path_4f.Sample_0f.Buried_2f); words3[at + 9u] = (v.path_4f.Sample_0f.Sector_3f); words3[at + 10u] = (v.path_4f.Sample_0f.Cell_4f); words3[at + 11u] = bitsOf(v.path_4f.Sample_0f.Weight_5f.X_0f); words3[at + 12u] = bitsOf(v.path_4f.Sample_0f.Weight_5f.Y_1f); words3[at + 13u] = bitsOf(v.path_4f.Sample_0f.Weight_5f.Z_2f); words3[at + 14u] = bitsOf(v.path_4f.Sample_0f.Bearing_6f.Toward_0f.X_0f); words3[at + 15u] = bitsOf(v.path_4f.Sample_0f.Bearing_6f.Toward_0f.Y_1f); words3[at + 16u] = bitsOf(v.path_4f.Sample_0f.Bearing_6f.Toward_0f.Z_2f); words3[at + 17u] = bitsOf(v.path_4f.Sample_0f.Bearing_6f.Cosine_1f); words3[at + 18u] = bitsOf(v.path_4f.Sample_0f.Began_7f); words3[at + 19u] = bitsOf(v.path_4f.Sample_0f.Sight_8f.Distance_0f); words3[at + 20u] = bitsOf(v.path_4f.Sample_0f.Sight_8f.At_1f.X_0f); words3[at + 21u] = bitsOf(v.path_4f.Sample_0f.Sight_8f.At_1f.Y_1f); words3[at + 22u] = (v.path_4f.Sample_0f.Sight_8f.Face_2f); words3[at + 23u] = (v.path_4f.Sample_0f.Tally_9f); words3[at + 24u] = bitsOf(v.path_4f.From_1f.Origin_0f.X_0f); words3[at + 25u] = bitsOf(v.path_4f.From_1f.Origin_0f.Y_1f); words3[at + 26u] = bitsOf(v.path_4f.From_1f.Origin_0f.Z_2f); words3[at + 27u] = bitsOf(v.path_4f.From_1f.Normal_1f.X_0f); words3[at + 28u] = bitsOf(v.path_4f.From_1f.Normal_1f.Y_1f); words3[at + 29u] = bitsOf(v.path_4f.From_1f.Normal_1f.Z_2f); words3[at + 30u] = bitsOf(v.path_4f.From_1f.Plane_2f.X_0f); words3[at + 31u] = bitsOf(v.path_4f.From_1f.Plane_2f.Y_1f); words3[at + 32u] = bitsOf(v.path_4f.From_1f.Plane_2f.Z_2f); words3[at + 33u] = (v.path_4f.From_1f.Triangle_3f); words3[at + 34u] = bitsOf(v.path_4f.From_1f.At_4f.X_0f); words3[at + 35u] = bitsOf(v.path_4f.From_1f.At_4f.Y_1f); words3[at + 36u] = bitsOf(v.path_4f.From_1f.Round_5f); words3[at + 37u] = (v.path_4f.Bounces_2f); words3[at + 38u] = (v.path_4f.key_3f); words3[at + 39u] = (v.path_4f.dimension_4f); words3[at + 40u] = bitsOf(v.path_4f.cached_5f.X_0f); words3[at + 41u] = bitsOf(v.path_4f.cached_5f.Y_1f); words3[at + 42u] = bitsOf(v.path_4f.cached_5f.Z_2f); words3[at + 43u] = (v.path_4f.settled_6f); words3[at + 44u] = (v.path_4f.veils_7f); words3[at + 45u] = bitsOf(v.path_4f.response_8f); words3[at + 46u] = (v.path_4f.bends_9f); words3[at + 47u] = (v.path_4f.medium_10f); words3[at + 48u] = (v.path_4f.beganInside_11f); words3[at + 49u] = bitsOf(v.path_4f.travelled_12f); words3[at + 50u] = bitsOf(v.path_4f.glimpsedGlass_13f); words3[at + 51u] = bitsOf(v.ray_5f.Origin_0f.X_0f); words3[at + 52u] = bitsOf(v.ray_5f.Origin_0f.Y_1f); words3[at + 53u] = bitsOf(v.ray_5f.Origin_0f.Z_2f); words3[at + 54u] = bitsOf(v.ray_5f.Near_1f); words3[at + 55u] = bitsOf(v.ray_5f.Direction_2f.X_0f); words3[at + 56u] = bitsOf(v.ray_5f.Direction_2f.Y_1f); words3[at + 57u] = bitsOf(v.ray_5f.Direction_2f.Z_2f); words3[at + 58u] = bitsOf(v.ray_5f.Far_3f); words3[at + 59u] = (v.ray_5f.From_4f); words3[at + 60u] = (v.event_6f); words3[at + 61u] = (v.pending_7f); words3[at + 62u] = (v.aim_8f); words3[at + 63u] = bitsOf(v.carried_9f.X_0f); words3[at + 64u] = bitsOf(v.carried_9f.Y_1f); words3[at + 65u] = bitsOf(v.carried_9f.Z_2f); words3[at + 66u] = bitsOf(v.rise_10f.X_0f); words3[at + 67u] = bitsOf(v.rise_10f.Y_1f); words3[at + 68u] = bitsOf(v.rise_10f.Z_2f); }
FUNCTION void write_344(TAKES_BUFFERS uint at, laneSplit_10 v) { words3[at + 0u] = (v.state_0f); words3[at + 1u] = (v.glintState_1f); words3[at + 2u] = (v.pick_2f.Number_0f); words3[at + 3u] = (v.pick_2f.Triangle_1f); }
FUNCTION void write_345(TAKES_BUFFERS uint at, laneGloss_14 v) { words3[at + 0u] = bitsOf(v.glint_0f.Surface_0f.Origin_0f.X_0f); words3[at + 1u] = bitsOf(v.glint_0f.Surface_0f.Origin_0f.Y_1f); words3[at + 2u] = bitsOf(v.glint_0f.Surface_0f.Origin_0f.Z_2f); words3[at + 3u] = bitsOf(v.glint_0f.Surface_0f.Normal_1f.X_0f); words3[at + 4u] = bitsOf(v.glint_0f.Surface_0f.Normal_1f.Y_1f); words3[at + 5u] = bitsOf(v.glint_0f.Surface_0f.Normal_1f.Z_2f); words3[at + 6u] = bitsOf(v.glint_0f.Surface_0f.Plane_2f.X_0f); words3[at + 7u] = bitsOf(v.glint_0f.Surface_0f.Plane_2f.Y_1f); words3[at + 8u] = bitsOf(v.glint_0f.Surface_0f.Plane_2f.Z_2f); words3[at + 9u] = (v.glint_0f.Surface_0f.Triangle_3f); words3[at + 10u] = bitsOf(v.glint_0f.Surface_0f.At_4f.X_0f); words3[at + 11u] = bitsOf(v.glint_0f.Surface_0f.At_4f.Y_1f); words3[at + 12u] = bitsOf(v.glint_0f.Surface_0f.Round_5f); words3[at + 13u] = bitsOf(v.glint_0f.Lobe_1f.Normal_0f.X_0f); words3[at + 14u] = bitsOf(v.glint_0f.Lobe_1f.Normal_0f.Y_1f); words3[at + 15u] = bitsOf(v.glint_0f.Lobe_1f.Normal_0f.Z_2f); words3[at + 16u] = bitsOf(v.glint_0f.Lobe_1f.View_1f.X_0f); words3[at + 17u] = bitsOf(v.glint_0f.Lobe_1f.View_1f.Y_1f); words3[at + 18u] = bitsOf(v.glint_0f.Lobe_1f.View_1f.Z_2f); words3[at + 19u] = bitsOf(v.glint_0f.Lobe_1f.Cosine_2f); words3[at + 20u] = bitsOf(v.glint_0f.Lobe_1f.Roughness_3f); words3[at + 21u] = bitsOf(v.glint_0f.Lobe_1f.Body_4f); words3[at + 22u] = bitsOf(v.glint_0f.Lobe_1f.metallic_5f); words3[at + 23u] = bitsOf(v.glint_0f.Lobe_1f.spread_6f); words3[at + 24u] = bitsOf(v.glint_0f.Lobe_1f.spreadTint_7f.X_0f); words3[at + 25u] = bitsOf(v.glint_0f.Lobe_1f.spreadTint_7f.Y_1f); words3[at + 26u] = bitsOf(v.glint_0f.Lobe_1f.spreadTint_7f.Z_2f); words3[at + 27u] = bitsOf(v.glint_0f.Lobe_1f.facing_8f.X_0f); words3[at + 28u] = bitsOf(v.glint_0f.Lobe_1f.facing_8f.Y_1f); words3[at + 29u] = bitsOf(v.glint_0f.Lobe_1f.facing_8f.Z_2f); words3[at + 30u] = bitsOf(v.glint_0f.Lobe_1f.grazing_9f); words3[at + 31u] = bitsOf(v.glint_0f.Weight_2f.X_0f); words3[at + 32u] = bitsOf(v.glint_0f.Weight_2f.Y_1f); words3[at + 33u] = bitsOf(v.glint_0f.Weight_2f.Z_2f); words3[at + 34u] = bitsOf(v.glint_0f.leastWidth_3f); words3[at + 35u] = bitsOf(v.crossing_1f.straight_0f.X_0f); words3[at + 36u] = bitsOf(v.crossing_1f.straight_0f.Y_1f); words3[at + 37u] = bitsOf(v.crossing_1f.straight_0f.Z_2f); words3[at + 38u] = bitsOf(v.crossing_1f.bent_1f.X_0f); words3[at + 39u] = bitsOf(v.crossing_1f.bent_1f.Y_1f); words3[at + 40u] = bitsOf(v.crossing_1f.bent_1f.Z_2f); words3[at + 41u] = bitsOf(v.crossing_1f.narrowing_2f); words3[at + 42u] = (v.crossing_1f.medium_3f); words3[at + 43u] = bitsOf(v.crossing_1f.since_4f); words3[at + 44u] = bitsOf(v.crossing_1f.slant_5f); words3[at + 45u] = bitsOf(v.next_2f.Origin_0f.X_0f); words3[at + 46u] = bitsOf(v.next_2f.Origin_0f.Y_1f); words3[at + 47u] = bitsOf(v.next_2f.Origin_0f.Z_2f); words3[at + 48u] = bitsOf(v.next_2f.Near_1f); words3[at + 49u] = bitsOf(v.next_2f.Direction_2f.X_0f); words3[at + 50u] = bitsOf(v.next_2f.Direction_2f.Y_1f); words3[at + 51u] = bitsOf(v.next_2f.Direction_2f.Z_2f); words3[at + 52u] = bitsOf(v.next_2f.Far_3f); words3[at + 53u] = (v.next_2f.From_4f); }
FUNCTION void write_346(TAKES_BUFFERS uint at, laneVeils_16 v) { words3[at + 0u] = bitsOf(v.ray_0f.Origin_0f.X_0f); words3[at + 1u] = bitsOf(v.ray_0f.Origin_0f.Y_1f); words3[at + 2u] = bitsOf(v.ray_0f.Origin_0f.Z_2f); words3[at + 3u] = bitsOf(v.ray_0f.Near_1f); words3[at + 4u] = bitsOf(v.ray_0f.Direction_2f.X_0f); words3[at + 5u] = bitsOf(v.ray_0f.Direction_2f.Y_1f); words3[at + 6u] = bitsOf(v.ray_0f.Direction_2f.Z_2f); words3[at + 7u] = bitsOf(v.ray_0f.Far_3f); words3[at + 8u] = (v.ray_0f.From_4f); words3[at + 9u] = bitsOf(v.hit_1f.Distance_0f); words3[at + 10u] = bitsOf(v.hit_1f.At_1f.X_0f); words3[at + 11u] = bitsOf(v.hit_1f.At_1f.Y_1f); words3[at + 12u] = (v.hit_1f.Face_2f); words3[at + 13u] = bitsOf(v.veiled_2f.Unmet_0f); words3[at + 14u] = bitsOf(v.veiled_2f.Through_1f); }
FUNCTION void take_347(TAKES_BUFFERS uint l_1v, uint w_2v, READS(Lane_17) from_3v) {
write_343(BUFFERS l_1v + 0u, AT(from_3v).laneCore_0f);
bool t_4v = splits_19(BUFFERS w_2v);
if (t_4v) {
write_344(BUFFERS l_1v + 69u, AT(from_3v).split_1f);
}
bool t_5v = Glossy_21(BUFFERS w_2v + 0u);
if (t_5v) {
write_345(BUFFERS l_1v + 73u, AT(from_3v).gloss_2f);
}
if (((((FEATURES & 4u) != 0u ? word0(w_2v + 332u) : 0u)) != 0u)) {
write_346(BUFFERS l_1v + 127u, AT(from_3v).veils_3f);
}
}
FUNCTION bool loopsStillRun_348(uint atLeastTwo_1v) {
uint steps_2v = 0u;
uint rest_3v = atLeastTwo_1v;
for (;;) {
if (!(rest_3v != 0u)) break;
uint t_4v = Hash_27(steps_2v, 1u);
steps_2v = t_4v;
rest_3v = (rest_3v >> 1);
}
uint t_5v = Hash_27(0u, 1u);
return (steps_2v != t_5v);
}
FUNCTION void TraceSamples_349(TAKES_BUFFERS uint id_1v, uint w_2v, uint b_3v, uint rounds_4v, uint resumes_5v, uint counts_6v, Span lanes_7v, Span records_8v, Span parts_9v) {
Lane_17 l_10v = (MAKE(Lane_17) (MAKE(laneCore_8) 0u, 0u, 0u, 0u, (MAKE(Path_6) (MAKE(Sample_4) 0u, (MAKE(Vec_0) (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f) END), 0u, 0u, 0u, (MAKE(Vec_0) (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f) END), (MAKE(Bearing_1) (MAKE(Vec_0) (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f) END), (0.00000000e+00f) END), (0.00000000e+00f), (MAKE(Hit_3) (0.00000000e+00f), (MAKE(Vec_2) (0.00000000e+00f), (0.00000000e+00f) END), 0u END), 0u END), (MAKE(Surface_5) (MAKE(Vec_0) (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f) END), (MAKE(Vec_0) (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f) END), (MAKE(Vec_0) (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f) END), 0u, (MAKE(Vec_2) (0.00000000e+00f), (0.00000000e+00f) END), (0.00000000e+00f) END), 0u, 0u, 0u, (MAKE(Vec_0) (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f) END), 0u, 0u, (0.00000000e+00f), 0u, 0u, 0u, (0.00000000e+00f), (0.00000000e+00f) END), (MAKE(Ray_7) (MAKE(Vec_0) (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f) END), (0.00000000e+00f), (MAKE(Vec_0) (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f) END), (0.00000000e+00f), 0u END), 0u, 0u, 0u, (MAKE(Vec_0) (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f) END), (MAKE(Vec_0) (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f) END) END), (MAKE(laneSplit_10) 0u, 0u, (MAKE(Pick_9) 0u, 0u END) END), (MAKE(laneGloss_14) (MAKE(Glint_12) (MAKE(Surface_5) (MAKE(Vec_0) (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f) END), (MAKE(Vec_0) (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f) END), (MAKE(Vec_0) (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f) END), 0u, (MAKE(Vec_2) (0.00000000e+00f), (0.00000000e+00f) END), (0.00000000e+00f) END), (MAKE(Lobe_11) (MAKE(Vec_0) (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f) END), (MAKE(Vec_0) (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f) END), (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f), (MAKE(Vec_0) (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f) END), (MAKE(Vec_0) (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f) END), (0.00000000e+00f) END), (MAKE(Vec_0) (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f) END), (0.00000000e+00f) END), (MAKE(Crossing_13) (MAKE(Vec_0) (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f) END), (MAKE(Vec_0) (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f) END), (0.00000000e+00f), 0u, (0.00000000e+00f), (0.00000000e+00f) END), (MAKE(Ray_7) (MAKE(Vec_0) (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f) END), (0.00000000e+00f), (MAKE(Vec_0) (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f) END), (0.00000000e+00f), 0u END) END), (MAKE(laneVeils_16) (MAKE(Ray_7) (MAKE(Vec_0) (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f) END), (0.00000000e+00f), (MAKE(Vec_0) (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f) END), (0.00000000e+00f), 0u END), (MAKE(Hit_3) (0.00000000e+00f), (MAKE(Vec_2) (0.00000000e+00f), (0.00000000e+00f) END), 0u END), (MAKE(Veiled_15) (0.00000000e+00f), (0.00000000e+00f) END) END) END);
bool t_11v = (resumes_5v != 0u);
if (t_11v) {
t_11v = ((word3(lanes_7v.at + toUint(id_1v) * 142u + 0u + 0u)) != 0u);
}
if (t_11v) {
take_24(BUFFERS ADDRESS(l_10v), w_2v, lanes_7v.at + toUint(id_1v) * 142u);
}
uint rays_12v = 0u;
uint t_14v = rounds_4v;
for (uint i_13v = 0u; i_13v < t_14v; i_13v++) {
if ((l_10v.laneCore_0f.phase_0f == 1u)) {
leave_50(BUFFERS ADDRESS(l_10v), w_2v, b_3v, records_8v);
}
Vec_0 random_15v = (MAKE(Vec_0) (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f) END);
if ((l_10v.laneCore_0f.phase_0f == 0u)) {
uint t_16v = addTo(words2[counts_6v + 0u], 1u);
uint number_17v = t_16v;
uint t_18v = samples_51(BUFFERS b_3v);
if ((number_17v >= t_18v)) {
break;
}
Vec_0 t_19v = start_104(BUFFERS ADDRESS(l_10v), w_2v, b_3v, number_17v, records_8v, parts_9v);
random_15v = t_19v;
}
for (;;) {
if (!(l_10v.laneCore_0f.phase_0f == 2u)) break;
takeAim_218(BUFFERS ADDRESS(l_10v), w_2v, spanOf(word1(b_3v + 0u), word1(b_3v + 0u + 1u)).at + toUint(l_10v.laneCore_0f.order_1f) * 20u, random_15v, records_8v);
}
lighten_219(BUFFERS ADDRESS(l_10v), w_2v);
if ((l_10v.laneCore_0f.phase_0f >= 3u)) {
uint t_20v = trace_341(BUFFERS ADDRESS(l_10v), w_2v, spanOf(word1(b_3v + 0u), word1(b_3v + 0u + 1u)).at + toUint(l_10v.laneCore_0f.order_1f) * 20u, records_8v, parts_9v);
rays_12v = (rays_12v + t_20v);
}
}
write_342(BUFFERS lanes_7v.at + toUint(id_1v) * 142u + 0u + 0u, 0u);
if ((l_10v.laneCore_0f.phase_0f != 0u)) {
take_347(BUFFERS lanes_7v.at + toUint(id_1v) * 142u, w_2v, ADDRESS(l_10v));
uint t_21v = addTo(words2[counts_6v + 1u], 1u);
}
uint t_22v = addTo(words2[counts_6v + 3u], rays_12v);
uint t_23v = max(rounds_4v, 2u);
bool t_24v = loopsStillRun_348(t_23v);
if ((!t_24v)) {
uint t_25v = addTo(words2[counts_6v + 2u], 1u);
}
}

__kernel void run(TAKES_BUFFERS uint number0, uint number1, uint number2, uint number3, uint number4, uint number5, uint number6, uint number7, uint number8, uint number9, uint number10, uint number11, uint number12) {
uint id = number0 + (uint)get_global_id(0);
if (id >= number1) return;
uint rounds_1v;
rounds_1v = (number4);
uint resumes_2v;
resumes_2v = (number5);
TraceSamples_349(BUFFERS id, number2, number3, rounds_1v, resumes_2v, number6, spanOf(number7, number8), spanOf(number9, number10), spanOf(number11, number12));
}
