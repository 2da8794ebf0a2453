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
FUNCTION Span spanOf(uint at, uint count) { Span s; s.at = at; s.count = count; return s; }
FUNCTION uint shiftLeft(uint x, uint n) { return n < 32u ? x << n : 0u; }
FUNCTION uint shiftRight(uint x, uint n) { return n < 32u ? x >> n : 0u; }
FUNCTION float minFloat(float a, float b) { return a < b ? a : b < a ? b : fromBits(bitsOf(a) | bitsOf(b)); }
FUNCTION float maxFloat(float a, float b) { return a > b ? a : b > a ? b : fromBits((bitsOf(a) | bitsOf(b)) ^ ((bitsOf(a) ^ bitsOf(b)) & 0x80000000u)); }
FUNCTION uint word0(TAKES_BUFFERS uint at) {
#if BANKED
if (BANKS > 1u + 6u - 6u && at >> BANK_BITS == 1u + 6u - 6u) return words6[at & ((1u << BANK_BITS) - 1u)];
if (BANKS > 1u + 7u - 6u && at >> BANK_BITS == 1u + 7u - 6u) return words7[at & ((1u << BANK_BITS) - 1u)];
if (BANKS > 1u + 8u - 6u && at >> BANK_BITS == 1u + 8u - 6u) return words8[at & ((1u << BANK_BITS) - 1u)];
if (BANKS > 1u + 9u - 6u && at >> BANK_BITS == 1u + 9u - 6u) return words9[at & ((1u << BANK_BITS) - 1u)];
if (BANKS > 1u + 10u - 6u && at >> BANK_BITS == 1u + 10u - 6u) return words10[at & ((1u << BANK_BITS) - 1u)];
if (BANKS > 1u + 11u - 6u && at >> BANK_BITS == 1u + 11u - 6u) return words11[at & ((1u << BANK_BITS) - 1u)];
if (BANKS > 1u + 12u - 6u && at >> BANK_BITS == 1u + 12u - 6u) return words12[at & ((1u << BANK_BITS) - 1u)];
#endif
return words0[at];
}
FUNCTION Quad quad0(TAKES_BUFFERS uint at) {
#if BANKED
if (BANKS > 1u + 6u - 6u && at >> BANK_BITS == 1u + 6u - 6u) return QUADS(6)[(at & ((1u << BANK_BITS) - 1u)) >> 2];
if (BANKS > 1u + 7u - 6u && at >> BANK_BITS == 1u + 7u - 6u) return QUADS(7)[(at & ((1u << BANK_BITS) - 1u)) >> 2];
if (BANKS > 1u + 8u - 6u && at >> BANK_BITS == 1u + 8u - 6u) return QUADS(8)[(at & ((1u << BANK_BITS) - 1u)) >> 2];
if (BANKS > 1u + 9u - 6u && at >> BANK_BITS == 1u + 9u - 6u) return QUADS(9)[(at & ((1u << BANK_BITS) - 1u)) >> 2];
if (BANKS > 1u + 10u - 6u && at >> BANK_BITS == 1u + 10u - 6u) return QUADS(10)[(at & ((1u << BANK_BITS) - 1u)) >> 2];
if (BANKS > 1u + 11u - 6u && at >> BANK_BITS == 1u + 11u - 6u) return QUADS(11)[(at & ((1u << BANK_BITS) - 1u)) >> 2];
if (BANKS > 1u + 12u - 6u && at >> BANK_BITS == 1u + 12u - 6u) return QUADS(12)[(at & ((1u << BANK_BITS) - 1u)) >> 2];
#endif
return QUADS(0)[at >> 2];
}
FUNCTION uint word1(TAKES_BUFFERS uint at) {
return words1[at];
}
FUNCTION Quad quad1(TAKES_BUFFERS uint at) {
return QUADS(1)[at >> 2];
}
FUNCTION uint word2(TAKES_BUFFERS uint at) { return words2[at]; }
FUNCTION Quad quad2(TAKES_BUFFERS uint at) { Quad q; q.x = words2[at]; q.y = words2[at + 1u]; q.z = words2[at + 2u]; q.w = words2[at + 3u]; return q; }
FUNCTION uint word3(TAKES_BUFFERS uint at) { return words3[at]; }
FUNCTION Quad quad3(TAKES_BUFFERS uint at) { Quad q; q.x = words3[at]; q.y = words3[at + 1u]; q.z = words3[at + 2u]; q.w = words3[at + 3u]; return q; }
FUNCTION uint word4(TAKES_BUFFERS uint at) { return words4[at]; }
FUNCTION Quad quad4(TAKES_BUFFERS uint at) { Quad q; q.x = words4[at]; q.y = words4[at + 1u]; q.z = words4[at + 2u]; q.w = words4[at + 3u]; return q; }
FUNCTION uint word5(TAKES_BUFFERS uint at) { return words5[at]; }
FUNCTION Quad quad5(TAKES_BUFFERS uint at) { Quad q; q.x = words5[at]; q.y = words5[at + 1u]; q.z = words5[at + 2u]; q.w = words5[at + 3u]; return q; }
struct Vec_4 { float X_0; float Y_1; float Z_2; }; NAME_TYPE(Vec_4)
struct Bearing_5 { Vec_4 Toward_0; float Cosine_1; }; NAME_TYPE(Bearing_5)
struct Vec_7 { float X_0; float Y_1; }; NAME_TYPE(Vec_7)
struct Hit_6 { float Distance_0; Vec_7 At_1; uint Face_2; }; NAME_TYPE(Hit_6)
struct Sample_3 { uint Site_0; Vec_4 Light_1; uint Buried_2; uint Sector_3; uint Cell_4; Vec_4 Weight_5; Bearing_5 Bearing_6; float Began_7; Hit_6 Sight_8; uint Tally_9; }; NAME_TYPE(Sample_3)
struct Surface_8 { Vec_4 Origin_0; Vec_4 Normal_1; Vec_4 Plane_2; uint Triangle_3; Vec_7 At_4; float Round_5; }; NAME_TYPE(Surface_8)
struct Path_2 { Sample_3 Sample_0; Surface_8 From_1; uint Bounces_2; uint key_3; uint dimension_4; Vec_4 cached_5; uint settled_6; uint veils_7; float response_8; uint bends_9; uint medium_10; uint beganInside_11; float travelled_12; float glimpsedGlass_13; }; NAME_TYPE(Path_2)
struct Ray_9 { Vec_4 Origin_0; float Near_1; Vec_4 Direction_2; float Far_3; uint From_4; }; NAME_TYPE(Ray_9)
struct laneCore_1 { uint phase_0; uint order_1; uint sample_2; uint errand_3; Path_2 path_4; Ray_9 ray_5; uint event_6; uint pending_7; uint aim_8; Vec_4 carried_9; Vec_4 rise_10; }; NAME_TYPE(laneCore_1)
struct Pick_11 { uint Number_0; uint Triangle_1; }; NAME_TYPE(Pick_11)
struct laneSplit_10 { uint state_0; uint glintState_1; Pick_11 pick_2; }; NAME_TYPE(laneSplit_10)
struct Lobe_14 { Vec_4 Normal_0; Vec_4 View_1; float Cosine_2; float Roughness_3; float Body_4; float metallic_5; float spread_6; Vec_4 spreadTint_7; Vec_4 facing_8; float grazing_9; }; NAME_TYPE(Lobe_14)
struct Glint_13 { Surface_8 Surface_0; Lobe_14 Lobe_1; Vec_4 Weight_2; float leastWidth_3; }; NAME_TYPE(Glint_13)
struct Crossing_15 { Vec_4 straight_0; Vec_4 bent_1; float narrowing_2; uint medium_3; float since_4; float slant_5; }; NAME_TYPE(Crossing_15)
struct laneGloss_12 { Glint_13 glint_0; Crossing_15 crossing_1; Ray_9 next_2; }; NAME_TYPE(laneGloss_12)
struct Veiled_17 { float Unmet_0; float Through_1; }; NAME_TYPE(Veiled_17)
struct laneVeils_16 { Ray_9 ray_0; Hit_6 hit_1; Veiled_17 veiled_2; }; NAME_TYPE(laneVeils_16)
struct Lane_0 { laneCore_1 laneCore_0; laneSplit_10 split_1; laneGloss_12 gloss_2; laneVeils_16 veils_3; }; NAME_TYPE(Lane_0)
FUNCTION Lane_0 zero_18(NOTHING) { Lane_0 v; v.laneCore_0.phase_0 = 0u; v.laneCore_0.order_1 = 0u; v.laneCore_0.sample_2 = 0u; v.laneCore_0.errand_3 = 0u; v.laneCore_0.path_4.Sample_0.Site_0 = 0u; v.laneCore_0.path_4.Sample_0.Light_1.X_0 = (0.00000000e+00f); v.laneCore_0.path_4.Sample_0.Light_1.Y_1 = (0.00000000e+00f); v.laneCore_0.path_4.Sample_0.Light_1.Z_2 = (0.00000000e+00f); v.laneCore_0.path_4.Sample_0.Buried_2 = 0u; v.laneCore_0.path_4.Sample_0.Sector_3 = 0u; v.laneCore_0.path_4.Sample_0.Cell_4 = 0u; v.laneCore_0.path_4.Sample_0.Weight_5.X_0 = (0.00000000e+00f); v.laneCore_0.path_4.Sample_0.Weight_5.Y_1 = (0.00000000e+00f); v.laneCore_0.path_4.Sample_0.Weight_5.Z_2 = (0.00000000e+00f); v.laneCore_0.path_4.Sample_0.Bearing_6.Toward_0.X_0 = (0.00000000e+00f); v.laneCore_0.path_4.Sample_0.Bearing_6.Toward_0.Y_1 = (0.00000000e+00f); v.laneCore_0.path_4.Sample_0.Bearing_6.Toward_0.Z_2 = (0.00000000e+00f); v.laneCore_0.path_4.Sample_0.Bearing_6.Cosine_1 = (0.00000000e+00f); v.laneCore_0.path_4.Sample_0.Began_7 = (0.00000000e+00f); v.laneCore_0.path_4.Sample_0.Sight_8.Distance_0 = (0.00000000e+00f); v.laneCore_0.path_4.Sample_0.Sight_8.At_1.X_0 = (0.00000000e+00f); v.laneCore_0.path_4.Sample_0.Sight_8.At_1.Y_1 = (0.00000000e+00f); v.laneCore_0.path_4.Sample_0.Sight_8.Face_2 = 0u; v.laneCore_0.path_4.Sample_0.Tally_9 = 0u; v.laneCore_0.path_4.From_1.Origin_0.X_0 = (0.00000000e+00f); v.laneCore_0.path_4.From_1.Origin_0.Y_1 = (0.00000000e+00f); v.laneCore_0.path_4.From_1.Origin_0.Z_2 = (0.00000000e+00f); v.laneCore_0.path_4.From_1.Normal_1.X_0 = (0.00000000e+00f); v.laneCore_0.path_4.From_1.Normal_1.Y_1 = (0.00000000e+00f); v.laneCore_0.path_4.From_1.Normal_1.Z_2 = (0.00000000e+00f); v.laneCore_0.path_4.From_1.Plane_2.X_0 = (0.00000000e+00f); v.laneCore_0.path_4.From_1.Plane_2.Y_1 = (0.00000000e+00f); v.laneCore_0.path_4.From_1.Plane_2.Z_2 = (0.00000000e+00f); v.laneCore_0.path_4.From_1.Triangle_3 = 0u; v.laneCore_0.path_4.From_1.At_4.X_0 = (0.00000000e+00f); v.laneCore_0.path_4.From_1.At_4.Y_1 = (0.00000000e+00f); v.laneCore_0.path_4.From_1.Round_5 = (0.00000000e+00f); v.laneCore_0.path_4.Bounces_2 = 0u; v.laneCore_0.path_4.key_3 = 0u; v.laneCore_0.path_4.dimension_4 = 0u; v.laneCore_0.path_4.cached_5.X_0 = (0.00000000e+00f); v.laneCore_0.path_4.cached_5.Y_1 = (0.00000000e+00f); v.laneCore_0.path_4.cached_5.Z_2 = (0.00000000e+00f); v.laneCore_0.path_4.settled_6 = 0u; v.laneCore_0.path_4.veils_7 = 0u; v.laneCore_0.path_4.response_8 = (0.00000000e+00f); v.laneCore_0.path_4.bends_9 = 0u; v.laneCore_0.path_4.medium_10 = 0u; v.laneCore_0.path_4.beganInside_11 = 0u; v.laneCore_0.path_4.travelled_12 = (0.00000000e+00f); v.laneCore_0.path_4.glimpsedGlass_13 = (0.00000000e+00f); v.laneCore_0.ray_5.Origin_0.X_0 = (0.00000000e+00f); v.laneCore_0.ray_5.Origin_0.Y_1 = (0.00000000e+00f); v.laneCore_0.ray_5.Origin_0.Z_2 = (0.00000000e+00f); v.laneCore_0.ray_5.Near_1 = (0.00000000e+00f); v.laneCore_0.ray_5.Direction_2.X_0 = (0.00000000e+00f); v.laneCore_0.ray_5.Direction_2.Y_1 = (0.00000000e+00f); v.laneCore_0.ray_5.Direction_2.Z_2 = (0.00000000e+00f); v.laneCore_0.ray_5.Far_3 = (0.00000000e+00f); v.laneCore_0.ray_5.From_4 = 0u; v.laneCore_0.event_6 = 0u; v.laneCore_0.pending_7 = 0u; v.laneCore_0.aim_8 = 0u; v.laneCore_0.carried_9.X_0 = (0.00000000e+00f); v.laneCore_0.carried_9.Y_1 = (0.00000000e+00f); v.laneCore_0.carried_9.Z_2 = (0.00000000e+00f); v.laneCore_0.rise_10.X_0 = (0.00000000e+00f); v.laneCore_0.rise_10.Y_1 = (0.00000000e+00f); v.laneCore_0.rise_10.Z_2 = (0.00000000e+00f); v.split_1.state_0 = 0u; v.split_1.glintState_1 = 0u; v.split_1.pick_2.Number_0 = 0u; v.split_1.pick_2.Triangle_1 = 0u; v.gloss_2.glint_0.Surface_0.Origin_0.X_0 = (0.00000000e+00f); v.gloss_2.glint_0.Surface_0.Origin_0.Y_1 = (0.00000000e+00f); v.gloss_2.glint_0.Surface_0.Origin_0.Z_2 = (0.00000000e+00f); v.gloss_2.glint_0.Surface_0.Normal_1.X_0 = (0.00000000e+00f); v.gloss_2.glint_0.Surface_0.Normal_1.Y_1 = (0.00000000e+00f); v.gloss_2.glint_0.Surface_0.Normal_1.Z_2 = (0.00000000e+00f); v.gloss_2.glint_0.Surface_0.Plane_2.X_0 = (0.00000000e+00f); v.gloss_2.glint_0.Surface_0.Plane_2.Y_1 = (0.00000000e+00f); v.gloss_2.glint_0.Surface_0.Plane_2.Z_2 = (0.00000000e+00f); v.gloss_2.glint_0.Surface_0.Triangle_3 = 0u; v.gloss_2.glint_0.Surface_0.At_4.X_0 = (0.00000000e+00f); v.gloss_2.glint_0.Surface_0.At_4.Y_1 = (0.00000000e+00f); v.gloss_2.glint_0.Surface_0.Round_5 = (0.00000000e+00f); v.gloss_2.glint_0.Lobe_1.Normal_0.X_0 = (0.00000000e+00f); v.gloss_2.glint_0.Lobe_1.Normal_0.Y_1 = (0.00000000e+00f); v.gloss_2.glint_0.Lobe_1.Normal_0.Z_2 = (0.00000000e+00f); v.gloss_2.glint_0.Lobe_1.View_1.X_0 = (0.00000000e+00f); v.gloss_2.glint_0.Lobe_1.View_1.Y_1 = (0.00000000e+00f); v.gloss_2.glint_0.Lobe_1.View_1.Z_2 = (0.00000000e+00f); v.gloss_2.glint_0.Lobe_1.Cosine_2 = (0.00000000e+00f); v.gloss_2.glint_0.Lobe_1.Roughness_3 = (0.00000000e+00f); v.gloss_2.glint_0.Lobe_1.Body_4 = (0.00000000e+00f); v.gloss_2.glint_0.Lobe_1.metallic_5 = (0.00000000e+00f); v.gloss_2.glint_0.Lobe_1.spread_6 = (0.00000000e+00f); v.gloss_2.glint_0.Lobe_1.spreadTint_7.X_0 = (0.00000000e+00f); v.gloss_2.glint_0.Lobe_1.spreadTint_7.Y_1 = (0.00000000e+00f); v.gloss_2.glint_0.Lobe_1.spreadTint_7.Z_2 = (0.00000000e+00f); v.gloss_2.glint_0.Lobe_1.facing_8.X_0 = (0.00000000e+00f); v.gloss_2.glint_0.Lobe_1.facing_8.Y_1 = (0.00000000e+00f); v.gloss_2.glint_0.Lobe_1.facing_8.Z_2 = (0.00000000e+00f); v.gloss_2.glint_0.Lobe_1.grazing_9 = (0.00000000e+00f); v.gloss_2.glint_0.Weight_2.X_0 = (0.00000000e+00f); v.gloss_2.glint_0.Weight_2.Y_1 = (0.00000000e+00f); v.gloss_2.glint_0.Weight_2.Z_2 = (0.00000000e+00f); v.gloss_2.glint_0.leastWidth_3 = (0.00000000e+00f); v.gloss_2.crossing_1.straight_0.X_0 = (0.00000000e+00f); v.gloss_2.crossing_1.straight_0.Y_1 = (0.00000000e+00f); v.gloss_2.crossing_1.straight_0.Z_2 = (0.00000000e+00f); v.gloss_2.crossing_1.bent_1.X_0 = (0.00000000e+00f); v.gloss_2.crossing_1.bent_1.Y_1 = (0.00000000e+00f); v.gloss_2.crossing_1.bent_1.Z_2 = (0.00000000e+00f); v.gloss_2.crossing_1.narrowing_2 = (0.00000000e+00f); v.gloss_2.crossing_1.medium_3 = 0u; v.gloss_2.crossing_1.since_4 = (0.00000000e+00f); v.gloss_2.crossing_1.slant_5 = (0.00000000e+00f); v.gloss_2.next_2.Origin_0.X_0 = (0.00000000e+00f); v.gloss_2.next_2.Origin_0.Y_1 = (0.00000000e+00f); v.gloss_2.next_2.Origin_0.Z_2 = (0.00000000e+00f); v.gloss_2.next_2.Near_1 = (0.00000000e+00f); v.gloss_2.next_2.Direction_2.X_0 = (0.00000000e+00f); v.gloss_2.next_2.Direction_2.Y_1 = (0.00000000e+00f); v.gloss_2.next_2.Direction_2.Z_2 = (0.00000000e+00f); v.gloss_2.next_2.Far_3 = (0.00000000e+00f); v.gloss_2.next_2.From_4 = 0u; v.veils_3.ray_0.Origin_0.X_0 = (0.00000000e+00f); v.veils_3.ray_0.Origin_0.Y_1 = (0.00000000e+00f); v.veils_3.ray_0.Origin_0.Z_2 = (0.00000000e+00f); v.veils_3.ray_0.Near_1 = (0.00000000e+00f); v.veils_3.ray_0.Direction_2.X_0 = (0.00000000e+00f); v.veils_3.ray_0.Direction_2.Y_1 = (0.00000000e+00f); v.veils_3.ray_0.Direction_2.Z_2 = (0.00000000e+00f); v.veils_3.ray_0.Far_3 = (0.00000000e+00f); v.veils_3.ray_0.From_4 = 0u; v.veils_3.hit_1.Distance_0 = (0.00000000e+00f); v.veils_3.hit_1.At_1.X_0 = (0.00000000e+00f); v.veils_3.hit_1.At_1.Y_1 = (0.00000000e+00f); v.veils_3.hit_1.Face_2 = 0u; v.veils_3.veiled_2.Unmet_0 = (0.00000000e+00f); v.veils_3.veiled_2.Through_1 = (0.00000000e+00f); return v; }
FUNCTION laneCore_1 read_19(TAKES_BUFFERS uint at) { laneCore_1 v; Quad q; v.phase_0 = (word3(BUFFERS at + 0u)); v.order_1 = (word3(BUFFERS at + 1u)); v.sample_2 = (word3(BUFFERS at + 2u)); v.errand_3 = (word3(BUFFERS at + 3u)); v.path_4.Sample_0.Site_0 = (word3(BUFFERS at + 4u)); v.path_4.Sample_0.Light_1.X_0 = fromBits(word3(BUFFERS at + 5u)); v.path_4.Sample_0.Light_1.Y_1 = fromBits(word3(BUFFERS at + 6u)); v.path_4.Sample_0.Light_1.Z_2 = fromBits(word3(BUFFERS at + 7u)); v.path_4.Sample_0.Buried_2 = (word3(BUFFERS at + 8u)); v.path_4.Sample_0.Sector_3 = (word3(BUFFERS at + 9u)); v.path_4.Sample_0.Cell_4 = (word3(BUFFERS at + 10u)); v.path_4.Sample_0.Weight_5.X_0 = fromBits(word3(BUFFERS at + 11u)); v.path_4.Sample_0.Weight_5.Y_1 = fromBits(word3(BUFFERS at + 12u)); v.path_4.Sample_0.Weight_5.Z_2 = fromBits(word3(BUFFERS at + 13u)); v.path_4.Sample_0.Bearing_6.Toward_0.X_0 = fromBits(word3(BUFFERS at + 14u)); v.path_4.Sample_0.Bearing_6.Toward_0.Y_1 = fromBits(word3(BUFFERS at + 15u)); v.path_4.Sample_0.Bearing_6.Toward_0.Z_2 = fromBits(word3(BUFFERS at + 16u)); v.path_4.Sample_0.Bearing_6.Cosine_1 = fromBits(word3(BUFFERS at + 17u)); v.path_4.Sample_0.Began_7 = fromBits(word3(BUFFERS at + 18u)); v.path_4.Sample_0.Sight_8.Distance_0 = fromBits(word3(BUFFERS at + 19u)); v.path_4.Sample_0.Sight_8.At_1.X_0 = fromBits(word3(BUFFERS at + 20u)); v.path_4.Sample_0.Sight_8.At_1.Y_1 = fromBits(word3(BUFFERS at + 21u)); v.path_4.Sample_0.Sight_8.Face_2 = (word3(BUFFERS at + 22u)); v.path_4.Sample_0.Tally_9 = (word3(BUFFERS at + 23u)); v.path_4.From_1.Origin_0.X_0 = fromBits(word3(BUFFERS at + 24u)); v.path_4.From_1.Origin_0.Y_1 = fromBits(word3(BUFFERS at + 25u)); v.path_4.From_1.Origin_0.Z_2 = fromBits(word3(BUFFERS at + 26u)); v.path_4.From_1.Normal_1.X_0 = fromBits(word3(BUFFERS at + 27u)); v.path_4.From_1.Normal_1.Y_1 = fromBits(word3(BUFFERS at + 28u)); v.path_4.From_1.Normal_1.Z_2 = fromBits(word3(BUFFERS at + 29u)); v.path_4.From_1.Plane_2.X_0 = fromBits(word3(BUFFERS at + 30u)); v.path_4.From_1.Plane_2.Y_1 = fromBits(word3(BUFFERS at + 31u)); v.path_4.From_1.Plane_2.Z_2 = fromBits(word3(BUFFERS at + 32u)); v.path_4.From_1.Triangle_3 = (word3(BUFFERS at + 33u)); v.path_4.From_1.At_4.X_0 = fromBits(word3(BUFFERS at + 34u)); v.path_4.From_1.At_4.Y_1 = fromBits(word3(BUFFERS at + 35u)); v.path_4.From_1.Round_5 = fromBits(word3(BUFFERS at + 36u)); v.path_4.Bounces_2 = (word3(BUFFERS at + 37u)); v.path_4.key_3 = (word3(BUFFERS at + 38u)); v.path_4.dimension_4 = (word3(BUFFERS at + 39u)); v.path_4.cached_5.X_0 = fromBits(word3(BUFFERS at + 40u)); v.path_4.cached_5.Y_1 = fromBits(word3(BUFFERS at + 41u)); v.path_4.cached_5.Z_2 = fromBits(word3(BUFFERS at + 42u)); v.path_4.settled_6 = (word3(BUFFERS at + 43u)); v.path_4.veils_7 = (word3(BUFFERS at + 44u)); v.path_4.response_8 = fromBits(word3(BUFFERS at + 45u)); v.path_4.bends_9 = (word3(BUFFERS at + 46u)); v.path_4.medium_10 = (word3(BUFFERS at + 47u)); v.path_4.beganInside_11 = (word3(BUFFERS at + 48u)); v.path_4.travelled_12 = fromBits(word3(BUFFERS at + 49u)); v.path_4.glimpsedGlass_13 = fromBits(word3(BUFFERS at + 50u)); v.ray_5.Origin_0.X_0 = fromBits(word3(BUFFERS at + 51u)); v.ray_5.Origin_0.Y_1 = fromBits(word3(BUFFERS at + 52u)); v.ray_5.Origin_0.Z_2 = fromBits(word3(BUFFERS at + 53u)); v.ray_5.Near_1 = fromBits(word3(BUFFERS at + 54u)); v.ray_5.Direction_2.X_0 = fromBits(word3(BUFFERS at + 55u)); v.ray_5.Direction_2.Y_1 = fromBits(word3(BUFFERS at + 56u)); v.ray_5.Direction_2.Z_2 = fromBits(word3(BUFFERS at + 57u)); v.ray_5.Far_3 = fromBits(word3(BUFFERS at + 58u)); v.ray_5.From_4 = (word3(BUFFERS at + 59u)); v.event_6 = (word3(BUFFERS at + 60u)); v.pending_7 = (word3(BUFFERS at + 61u)); v.aim_8 = (word3(BUFFERS at + 62u)); v.carried_9.X_0 = fromBits(word3(BUFFERS at + 63u)); v.carried_9.Y_1 = fromBits(word3(BUFFERS at + 64u)); v.carried_9.Z_2 = fromBits(word3(BUFFERS at + 65u)); v.rise_10.X_0 = fromBits(word3(BUFFERS at + 66u)); v.rise_10.Y_1 = fromBits(word3(BUFFERS at + 67u)); v.rise_10.Z_2 = fromBits(word3(BUFFERS at + 68u)); return v; }
FUNCTION bool splits_20(TAKES_BUFFERS uint w_1v) {
return ((((FEATURES & 1u) != 0u ? word0(BUFFERS w_1v + 331u + 0u) : 0u)) > 0u);
}
FUNCTION laneSplit_10 read_21(TAKES_BUFFERS uint at) { laneSplit_10 v; Quad q; v.state_0 = (word3(BUFFERS at + 0u)); v.glintState_1 = (word3(BUFFERS at + 1u)); v.pick_2.Number_0 = (word3(BUFFERS at + 2u)); v.pick_2.Triangle_1 = (word3(BUFFERS at + 3u)); return v; }
FUNCTION bool Glossy_22(TAKES_BUFFERS uint s_1v) {
return (toInt(spanOf(word0(BUFFERS s_1v + 6u), ((FEATURES & 2u) != 0u ? word0(BUFFERS s_1v + 6u + 1u) : 0u)).count) > 0);
}
FUNCTION laneGloss_12 read_23(TAKES_BUFFERS uint at) { laneGloss_12 v; Quad q; v.glint_0.Surface_0.Origin_0.X_0 = fromBits(word3(BUFFERS at + 0u)); v.glint_0.Surface_0.Origin_0.Y_1 = fromBits(word3(BUFFERS at + 1u)); v.glint_0.Surface_0.Origin_0.Z_2 = fromBits(word3(BUFFERS at + 2u)); v.glint_0.Surface_0.Normal_1.X_0 = fromBits(word3(BUFFERS at + 3u)); v.glint_0.Surface_0.Normal_1.Y_1 = fromBits(word3(BUFFERS at + 4u)); v.glint_0.Surface_0.Normal_1.Z_2 = fromBits(word3(BUFFERS at + 5u)); v.glint_0.Surface_0.Plane_2.X_0 = fromBits(word3(BUFFERS at + 6u)); v.glint_0.Surface_0.Plane_2.Y_1 = fromBits(word3(BUFFERS at + 7u)); v.glint_0.Surface_0.Plane_2.Z_2 = fromBits(word3(BUFFERS at + 8u)); v.glint_0.Surface_0.Triangle_3 = (word3(BUFFERS at + 9u)); v.glint_0.Surface_0.At_4.X_0 = fromBits(word3(BUFFERS at + 10u)); v.glint_0.Surface_0.At_4.Y_1 = fromBits(word3(BUFFERS at + 11u)); v.glint_0.Surface_0.Round_5 = fromBits(word3(BUFFERS at + 12u)); v.glint_0.Lobe_1.Normal_0.X_0 = fromBits(word3(BUFFERS at + 13u)); v.glint_0.Lobe_1.Normal_0.Y_1 = fromBits(word3(BUFFERS at + 14u)); v.glint_0.Lobe_1.Normal_0.Z_2 = fromBits(word3(BUFFERS at + 15u)); v.glint_0.Lobe_1.View_1.X_0 = fromBits(word3(BUFFERS at + 16u)); v.glint_0.Lobe_1.View_1.Y_1 = fromBits(word3(BUFFERS at + 17u)); v.glint_0.Lobe_1.View_1.Z_2 = fromBits(word3(BUFFERS at + 18u)); v.glint_0.Lobe_1.Cosine_2 = fromBits(word3(BUFFERS at + 19u)); v.glint_0.Lobe_1.Roughness_3 = fromBits(word3(BUFFERS at + 20u)); v.glint_0.Lobe_1.Body_4 = fromBits(word3(BUFFERS at + 21u)); v.glint_0.Lobe_1.metallic_5 = fromBits(word3(BUFFERS at + 22u)); v.glint_0.Lobe_1.spread_6 = fromBits(word3(BUFFERS at + 23u)); v.glint_0.Lobe_1.spreadTint_7.X_0 = fromBits(word3(BUFFERS at + 24u)); v.glint_0.Lobe_1.spreadTint_7.Y_1 = fromBits(word3(BUFFERS at + 25u)); v.glint_0.Lobe_1.spreadTint_7.Z_2 = fromBits(word3(BUFFERS at + 26u)); v.glint_0.Lobe_1.facing_8.X_0 = fromBits(word3(BUFFERS at + 27u)); v.glint_0.Lobe_1.facing_8.Y_1 = fromBits(word3(BUFFERS at + 28u)); v.glint_0.Lobe_1.facing_8.Z_2 = fromBits(word3(BUFFERS at + 29u)); v.glint_0.Lobe_1.grazing_9 = fromBits(word3(BUFFERS at + 30u)); v.glint_0.Weight_2.X_0 = fromBits(word3(BUFFERS at + 31u)); v.glint_0.Weight_2.Y_1 = fromBits(word3(BUFFERS at + 32u)); v.glint_0.Weight_2.Z_2 = fromBits(word3(BUFFERS at + 33u)); v.glint_0.leastWidth_3 = fromBits(word3(BUFFERS at + 34u)); v.crossing_1.straight_0.X_0 = fromBits(word3(BUFFERS at + 35u)); v.crossing_1.straight_0.Y_1 = fromBits(word3(BUFFERS at + 36u)); v.crossing_1.straight_0.Z_2 = fromBits(word3(BUFFERS at + 37u)); v.crossing_1.bent_1.X_0 = fromBits(word3(BUFFERS at + 38u)); v.crossing_1.bent_1.Y_1 = fromBits(word3(BUFFERS at + 39u)); v.crossing_1.bent_1.Z_2 = fromBits(word3(BUFFERS at + 40u)); v.crossing_1.narrowing_2 = fromBits(word3(BUFFERS at + 41u)); v.crossing_1.medium_3 = (word3(BUFFERS at + 42u)); v.crossing_1.since_4 = fromBits(word3(BUFFERS at + 43u)); v.crossing_1.slant_5 = fromBits(word3(BUFFERS at + 44u)); v.next_2.Origin_0.X_0 = fromBits(word3(BUFFERS at + 45u)); v.next_2.Origin_0.Y_1 = fromBits(word3(BUFFERS at + 46u)); v.next_2.Origin_0.Z_2 = fromBits(word3(BUFFERS at + 47u)); v.next_2.Near_1 = fromBits(word3(BUFFERS at + 48u)); v.next_2.Direction_2.X_0 = fromBits(word3(BUFFERS at + 49u)); v.next_2.Direction_2.Y_1 = fromBits(word3(BUFFERS at + 50u)); v.next_2.Direction_2.Z_2 = fromBits(word3(BUFFERS at + 51u)); v.next_2.Far_3 = fromBits(word3(BUFFERS at + 52u)); v.next_2.From_4 = (word3(BUFFERS at + 53u)); return v; }
FUNCTION laneVeils_16 read_24(TAKES_BUFFERS uint at) { laneVeils_16 v; Quad q; v.ray_0.Origin_0.X_0 = fromBits(word3(BUFFERS at + 0u)); v.ray_0.Origin_0.Y_1 = fromBits(word3(BUFFERS at + 1u)); v.ray_0.Origin_0.Z_2 = fromBits(word3(BUFFERS at + 2u)); v.ray_0.Near_1 = fromBits(word3(BUFFERS at + 3u)); v.ray_0.Direction_2.X_0 = fromBits(word3(BUFFERS at + 4u)); v.ray_0.Direction_2.Y_1 = fromBits(word3(BUFFERS at + 5u)); v.ray_0.Direction_2.Z_2 = fromBits(word3(BUFFERS at + 6u)); v.ray_0.Far_3 = fromBits(word3(BUFFERS at + 7u)); v.ray_0.From_4 = (word3(BUFFERS at + 8u)); v.hit_1.Distance_0 = fromBits(word3(BUFFERS at + 9u)); v.hit_1.At_1.X_0 = fromBits(word3(BUFFERS at + 10u)); v.hit_1.At_1.Y_1 = fromBits(word3(BUFFERS at + 11u)); v.hit_1.Face_2 = (word3(BUFFERS at + 12u)); v.veiled_2.Unmet_0 = fromBits(word3(BUFFERS at + 13u)); v.veiled_2.Through_1 = fromBits(word3(BUFFERS at + 14u)); return v; }
FUNCTION void take_25(TAKES_BUFFERS CHANGES(Lane_0) l_1v, uint w_2v, uint from_3v) {
AT(l_1v).laneCore_0 = read_19(BUFFERS from_3v + 0u);
bool t_4v = splits_20(BUFFERS w_2v);
if (t_4v) {
AT(l_1v).split_1 = read_21(BUFFERS from_3v + 69u);
}
bool t_5v = Glossy_22(BUFFERS w_2v + 0u);
if (t_5v) {
AT(l_1v).gloss_2 = read_23(BUFFERS from_3v + 73u);
}
if (((((FEATURES & 4u) != 0u ? word0(BUFFERS w_2v + 330u) : 0u)) != 0u)) {
AT(l_1v).veils_3 = read_24(BUFFERS from_3v + 127u);
}
}
FUNCTION float Largest_26(Vec_4 a_1v) {
uint t_2v = bitsOf(a_1v.X_0);
uint t_3v = bitsOf(a_1v.Y_1);
uint t_4v = bitsOf(a_1v.Z_2);
uint t_5v = max(max(t_2v, t_3v), t_4v);
float t_6v = fromBits(t_5v);
return t_6v;
}
FUNCTION float Smaller_27(float a_1v, float b_2v) {
uint t_3v = bitsOf(a_1v);
uint t_4v = bitsOf(b_2v);
int t_5v = min(toInt(t_3v), toInt(t_4v));
float t_6v = fromBits(toUint(t_5v));
return t_6v;
}
FUNCTION uint Hash_28(uint key_1v, uint value_2v) {
uint x_3v = (key_1v + (value_2v * 2654435769u));
x_3v = ((x_3v ^ (x_3v >> 16)) * 569420461u);
x_3v = ((x_3v ^ (x_3v >> 15)) * 1935289751u);
return (x_3v ^ (x_3v >> 15));
}
FUNCTION float unit_29(uint bits_1v) {
return (toFloat(toInt((bits_1v >> 8))) * (5.96046448e-08f));
}
FUNCTION float random_30(CHANGES(Path_2) p_1v) {
AT(p_1v).dimension_4 = (AT(p_1v).dimension_4 + 1u);
uint t_2v = Hash_28(AT(p_1v).key_3, AT(p_1v).dimension_4);
float t_3v = unit_29(t_2v);
return t_3v;
}
FUNCTION Vec_4 zero_31(NOTHING) { Vec_4 v; v.X_0 = (0.00000000e+00f); v.Y_1 = (0.00000000e+00f); v.Z_2 = (0.00000000e+00f); return v; }
FUNCTION Vec_4 Scale_32(Vec_4 a_1v, float s_2v) {
Vec_4 t_3v = zero_31();
t_3v.X_0 = (a_1v.X_0 * s_2v);
t_3v.Y_1 = (a_1v.Y_1 * s_2v);
t_3v.Z_2 = (a_1v.Z_2 * s_2v);
return t_3v;
}
FUNCTION bool survives_33(CHANGES(Path_2) p_1v) {
float t_2v = Largest_26(AT(p_1v).Sample_0.Weight_5);
float t_3v = Smaller_27((t_2v / (AT(p_1v).Sample_0.Began_7 * (5.00000000e-01f))), (1.00000000e+00f));
float survival_4v = t_3v;
if ((AT(p_1v).Bounces_2 >= 16u)) {
float t_5v = Smaller_27(survival_4v, (toFloat(AT(p_1v).Bounces_2) / toFloat((AT(p_1v).Bounces_2 + 2u))));
survival_4v = t_5v;
}
float t_6v = random_30(ADDRESS(AT(p_1v)));
if ((t_6v >= survival_4v)) {
return false;
}
Vec_4 t_7v = Scale_32(AT(p_1v).Sample_0.Weight_5, ((1.00000000e+00f) / survival_4v));
AT(p_1v).Sample_0.Weight_5 = t_7v;
return true;
}
struct Hemisphere_34 { Surface_8 Surface_0; Vec_4 tangent_1; Vec_4 bitangent_2; }; NAME_TYPE(Hemisphere_34)
FUNCTION Hemisphere_34 zero_35(NOTHING) { Hemisphere_34 v; v.Surface_0.Origin_0.X_0 = (0.00000000e+00f); v.Surface_0.Origin_0.Y_1 = (0.00000000e+00f); v.Surface_0.Origin_0.Z_2 = (0.00000000e+00f); v.Surface_0.Normal_1.X_0 = (0.00000000e+00f); v.Surface_0.Normal_1.Y_1 = (0.00000000e+00f); v.Surface_0.Normal_1.Z_2 = (0.00000000e+00f); v.Surface_0.Plane_2.X_0 = (0.00000000e+00f); v.Surface_0.Plane_2.Y_1 = (0.00000000e+00f); v.Surface_0.Plane_2.Z_2 = (0.00000000e+00f); v.Surface_0.Triangle_3 = 0u; v.Surface_0.At_4.X_0 = (0.00000000e+00f); v.Surface_0.At_4.Y_1 = (0.00000000e+00f); v.Surface_0.Round_5 = (0.00000000e+00f); v.tangent_1.X_0 = (0.00000000e+00f); v.tangent_1.Y_1 = (0.00000000e+00f); v.tangent_1.Z_2 = (0.00000000e+00f); v.bitangent_2.X_0 = (0.00000000e+00f); v.bitangent_2.Y_1 = (0.00000000e+00f); v.bitangent_2.Z_2 = (0.00000000e+00f); return v; }
FUNCTION Vec_4 Cross_36(Vec_4 a_1v, Vec_4 b_2v) {
Vec_4 t_3v = zero_31();
t_3v.X_0 = ((a_1v.Y_1 * b_2v.Z_2) - (a_1v.Z_2 * b_2v.Y_1));
t_3v.Y_1 = ((a_1v.Z_2 * b_2v.X_0) - (a_1v.X_0 * b_2v.Z_2));
t_3v.Z_2 = ((a_1v.X_0 * b_2v.Y_1) - (a_1v.Y_1 * b_2v.X_0));
return t_3v;
}
FUNCTION float Dot_37(Vec_4 a_1v, Vec_4 b_2v) {
return (((a_1v.X_0 * b_2v.X_0) + (a_1v.Y_1 * b_2v.Y_1)) + (a_1v.Z_2 * b_2v.Z_2));
}
FUNCTION Vec_4 Unit_38(Vec_4 a_1v) {
float t_2v = Dot_37(a_1v, a_1v);
float t_3v = Sqrt((t_2v + (2.00000001e-38f)));
Vec_4 t_4v = Scale_32(a_1v, ((1.00000000e+00f) / t_3v));
return t_4v;
}
FUNCTION void Orient_39(CHANGES(Hemisphere_34) h_1v) {
Vec_4 t_2v = zero_31();
t_2v.X_0 = (3.71390700e-01f);
t_2v.Y_1 = (5.57085991e-01f);
t_2v.Z_2 = (7.42781401e-01f);
Vec_4 t_3v = Cross_36(AT(h_1v).Surface_0.Normal_1, t_2v);
Vec_4 across_4v = t_3v;
float t_5v = Dot_37(across_4v, across_4v);
if ((t_5v < (9.99999975e-05f))) {
Vec_4 t_6v = zero_31();
t_6v.X_0 = (1.00000000e+00f);
t_6v.Y_1 = (0.00000000e+00f);
t_6v.Z_2 = (0.00000000e+00f);
Vec_4 t_7v = Cross_36(AT(h_1v).Surface_0.Normal_1, t_6v);
across_4v = t_7v;
}
Vec_4 t_8v = Unit_38(across_4v);
AT(h_1v).tangent_1 = t_8v;
Vec_4 t_9v = Cross_36(AT(h_1v).Surface_0.Normal_1, AT(h_1v).tangent_1);
AT(h_1v).bitangent_2 = t_9v;
}
FUNCTION Bearing_5 zero_40(NOTHING) { Bearing_5 v; v.Toward_0.X_0 = (0.00000000e+00f); v.Toward_0.Y_1 = (0.00000000e+00f); v.Toward_0.Z_2 = (0.00000000e+00f); v.Cosine_1 = (0.00000000e+00f); return v; }
FUNCTION Vec_7 zero_41(NOTHING) { Vec_7 v; v.X_0 = (0.00000000e+00f); v.Y_1 = (0.00000000e+00f); return v; }
FUNCTION Vec_7 onCircle_42(float turn_1v) {
float h_2v = ((turn_1v - (5.00000000e-01f)) * (3.14159274e+00f));
float h_3v = (h_2v * h_2v);
float h_4v = (h_3v * h_3v);
float sine_5v = (h_2v * (((1.00000000e+00f) - (h_3v * (1.66666672e-01f))) + (h_4v * (((8.33333377e-03f) - (h_3v * (1.98412701e-04f))) + (h_4v * ((2.75573188e-06f) - (h_3v * (2.50521079e-08f))))))));
float cosine_6v = (((1.00000000e+00f) - (h_3v * (5.00000000e-01f))) + (h_4v * (((4.16666679e-02f) - (h_3v * (1.38888892e-03f))) + (h_4v * (((2.48015876e-05f) - (h_3v * (2.75573200e-07f))) + (h_4v * (2.08767559e-09f)))))));
Vec_7 t_7v = zero_41();
t_7v.X_0 = ((sine_5v * sine_5v) - (cosine_6v * cosine_6v));
t_7v.Y_1 = (((-2.00000000e+00f) * sine_5v) * cosine_6v);
return t_7v;
}
FUNCTION Vec_4 AddScaled_43(Vec_4 a_1v, Vec_4 b_2v, float s_3v) {
Vec_4 t_4v = zero_31();
t_4v.X_0 = (a_1v.X_0 + (b_2v.X_0 * s_3v));
t_4v.Y_1 = (a_1v.Y_1 + (b_2v.Y_1 * s_3v));
t_4v.Z_2 = (a_1v.Z_2 + (b_2v.Z_2 * s_3v));
return t_4v;
}
FUNCTION Vec_4 Look_44(READS(Hemisphere_34) h_1v, float u_2v, float v_3v, CHANGES(Bearing_5) bearing_4v) {
Vec_7 t_5v = onCircle_42(v_3v);
Vec_7 around_6v = t_5v;
float t_7v = Sqrt(u_2v);
float t_8v = Sqrt(((1.00000000e+00f) - u_2v));
float t_9v = t_7v;
float t_10v = t_8v;
float radius_11v = t_9v;
float cosine_12v = t_10v;
Vec_4 t_13v = Scale_32(AT(h_1v).Surface_0.Normal_1, cosine_12v);
Vec_4 t_14v = t_13v;
Vec_4 t_15v = AddScaled_43(t_14v, AT(h_1v).tangent_1, (radius_11v * around_6v.X_0));
Vec_4 t_16v = t_15v;
Vec_4 t_17v = AddScaled_43(t_16v, AT(h_1v).bitangent_2, (radius_11v * around_6v.Y_1));
Vec_4 d_18v = t_17v;
if ((AT(h_1v).Surface_0.Round_5 != (0.00000000e+00f))) {
Vec_4 t_19v = zero_31();
t_19v.X_0 = ((((2.00000000e+00f) * radius_11v) * cosine_12v) * around_6v.X_0);
t_19v.Y_1 = ((1.00000000e+00f) - ((2.00000000e+00f) * u_2v));
t_19v.Z_2 = ((((2.00000000e+00f) * radius_11v) * cosine_12v) * around_6v.Y_1);
Vec_4 t_20v = t_19v;
float t_21v = AT(h_1v).Surface_0.Round_5;
d_18v = t_20v;
cosine_12v = t_21v;
}
Vec_4 t_22v = d_18v;
float t_23v = cosine_12v;
AT(bearing_4v).Toward_0 = t_22v;
AT(bearing_4v).Cosine_1 = t_23v;
float t_24v = Dot_37(d_18v, AT(h_1v).Surface_0.Plane_2);
float rise_25v = t_24v;
if ((rise_25v < (0.00000000e+00f))) {
Vec_4 t_26v = AddScaled_43(d_18v, AT(h_1v).Surface_0.Plane_2, ((-2.00000000e+00f) * rise_25v));
return t_26v;
}
return d_18v;
}
FUNCTION Vec_4 Direction_45(READS(Hemisphere_34) h_1v, float u_2v, float v_3v) {
Bearing_5 unused_4v = zero_40();
Vec_4 t_5v = Look_44(ADDRESS(AT(h_1v)), u_2v, v_3v, ADDRESS(unused_4v));
return t_5v;
}
FUNCTION void Leave_46(READS(Surface_8) p_1v, Vec_4 direction_2v, float far_3v, CHANGES(Ray_9) ray_4v) {
Vec_4 t_5v = AT(p_1v).Origin_0;
float t_6v = (0.00000000e+00f);
Vec_4 t_7v = direction_2v;
float t_8v = far_3v;
uint t_9v = AT(p_1v).Triangle_3;
AT(ray_4v).Origin_0 = t_5v;
AT(ray_4v).Near_1 = t_6v;
AT(ray_4v).Direction_2 = t_7v;
AT(ray_4v).Far_3 = t_8v;
AT(ray_4v).From_4 = t_9v;
}
FUNCTION bool Bounce_47(CHANGES(Path_2) p_1v, CHANGES(Ray_9) ray_2v) {
bool t_3v = survives_33(ADDRESS(AT(p_1v)));
if ((!t_3v)) {
return false;
}
Hemisphere_34 from_4v = zero_35();
Vec_4 t_5v = AT(p_1v).From_1.Normal_1;
Vec_4 t_6v = AT(p_1v).From_1.Plane_2;
from_4v.Surface_0.Normal_1 = t_5v;
from_4v.Surface_0.Plane_2 = t_6v;
Orient_39(ADDRESS(from_4v));
float t_7v = random_30(ADDRESS(AT(p_1v)));
float t_8v = random_30(ADDRESS(AT(p_1v)));
Vec_4 t_9v = Direction_45(ADDRESS(from_4v), t_7v, t_8v);
Leave_46(ADDRESS(AT(p_1v).From_1), t_9v, (3.00000001e+38f), ADDRESS(AT(ray_2v)));
return true;
}
FUNCTION uint Words_48(uint f_1v) {
return (((((((f_1v & 1u) / 1u) * 3u) + (((f_1v & 2u) / 2u) * 5u)) + (((f_1v & 4u) / 4u) * 4u)) + (((f_1v & 8u) / 8u) * 1u)) + (((f_1v & 16u) / 16u) * 4u));
}
FUNCTION void write_49(TAKES_BUFFERS uint at, uint v) { words4[at + 0u] = (v); }
FUNCTION void putVector_50(TAKES_BUFFERS Span words_1v, Vec_4 v_2v) {
uint t_3v = bitsOf(v_2v.X_0);
uint t_4v = bitsOf(v_2v.Y_1);
uint t_5v = bitsOf(v_2v.Z_2);
uint t_6v = t_3v;
uint t_7v = t_4v;
uint t_8v = t_5v;
write_49(BUFFERS words_1v.at + 0u * 1u, t_6v);
write_49(BUFFERS words_1v.at + 1u * 1u, t_7v);
write_49(BUFFERS words_1v.at + 2u * 1u, t_8v);
}
FUNCTION uint placeOf_51(uint f_1v, uint field_2v) {
uint t_3v = (f_1v & (field_2v - 1u));
uint t_4v = Words_48(t_3v);
return t_4v;
}
FUNCTION void record_52(TAKES_BUFFERS READS(Sample_3) s_1v, Span record_2v, uint kept_3v) {
if (((kept_3v & 1u) != 0u)) {
putVector_50(BUFFERS record_2v, AT(s_1v).Light_1);
}
uint t_4v = placeOf_51(kept_3v, 2u);
uint t_5v = toUint(t_4v);
Span t_6v = spanOf(record_2v.at + t_5v * 1u, record_2v.count - t_5v);
if (((kept_3v & 2u) != 0u)) {
putVector_50(BUFFERS t_6v, AT(s_1v).Bearing_6.Toward_0);
uint t_7v = bitsOf(AT(s_1v).Bearing_6.Cosine_1);
uint t_8v = bitsOf(AT(s_1v).Began_7);
uint t_9v = t_7v;
uint t_10v = t_8v;
write_49(BUFFERS t_6v.at + 3u * 1u, t_9v);
write_49(BUFFERS t_6v.at + 4u * 1u, t_10v);
}
uint t_11v = placeOf_51(kept_3v, 4u);
uint t_12v = toUint(t_11v);
Span t_13v = spanOf(record_2v.at + t_12v * 1u, record_2v.count - t_12v);
if (((kept_3v & 4u) != 0u)) {
Vec_4 t_14v = zero_31();
t_14v.X_0 = AT(s_1v).Sight_8.Distance_0;
t_14v.Y_1 = AT(s_1v).Sight_8.At_1.X_0;
t_14v.Z_2 = AT(s_1v).Sight_8.At_1.Y_1;
putVector_50(BUFFERS t_13v, t_14v);
write_49(BUFFERS t_13v.at + 3u * 1u, AT(s_1v).Sight_8.Face_2);
}
if (((kept_3v & 8u) != 0u)) {
uint t_15v = placeOf_51(kept_3v, 8u);
uint t_16v = toUint(t_15v);
write_49(BUFFERS record_2v.at + t_16v * 1u, ((AT(s_1v).Sector_3 << 1) | AT(s_1v).Buried_2));
}
uint t_17v = placeOf_51(kept_3v, 16u);
uint t_18v = toUint(t_17v);
Span t_19v = spanOf(record_2v.at + t_18v * 1u, record_2v.count - t_18v);
if (((kept_3v & 16u) != 0u)) {
putVector_50(BUFFERS t_19v, AT(s_1v).Weight_5);
write_49(BUFFERS t_19v.at + 3u * 1u, AT(s_1v).Cell_4);
}
}
FUNCTION void leave_53(TAKES_BUFFERS CHANGES(Lane_0) l_1v, uint w_2v, uint b_3v, Span records_4v) {
bool t_5v = (AT(l_1v).laneCore_0.event_6 == 2u);
if (t_5v) {
bool t_6v = Bounce_47(ADDRESS(AT(l_1v).laneCore_0.path_4), ADDRESS(AT(l_1v).laneCore_0.ray_5));
t_5v = (!t_6v);
}
bool t_7v = t_5v;
if (!t_7v) {
t_7v = (AT(l_1v).laneCore_0.event_6 == 0u);
}
if (t_7v) {
uint t_8v = toUint(AT(l_1v).laneCore_0.order_1);
uint t_9v = spanOf(word1(BUFFERS b_3v + 0u), word1(BUFFERS b_3v + 0u + 1u)).at + t_8v * 20u;
uint t_10v = Words_48((word1(BUFFERS t_9v + 17u)));
uint t_11v = toUint(((word1(BUFFERS t_9v + 18u)) + (AT(l_1v).laneCore_0.sample_2 * t_10v)));
record_52(BUFFERS ADDRESS(AT(l_1v).laneCore_0.path_4.Sample_0), spanOf(records_4v.at + t_11v * 1u, records_4v.count - t_11v), (word1(BUFFERS t_9v + 17u)));
AT(l_1v).laneCore_0.phase_0 = 0u;
return;
}
AT(l_1v).laneCore_0.phase_0 = 3u;
bool t_12v = Glossy_22(BUFFERS w_2v + 0u);
bool t_13v = t_12v;
if (t_13v) {
t_13v = (AT(l_1v).laneCore_0.event_6 != 2u);
}
if (t_13v) {
AT(l_1v).laneCore_0.ray_5 = AT(l_1v).gloss_2.next_2;
}
}
FUNCTION uint samples_54(TAKES_BUFFERS uint b_1v) {
uint t_2v = toUint(toInt(spanOf(word1(BUFFERS b_1v + 0u), word1(BUFFERS b_1v + 0u + 1u)).count));
return (word1(BUFFERS spanOf(word1(BUFFERS b_1v + 2u), word1(BUFFERS b_1v + 2u + 1u)).at + t_2v * 1u));
}
struct Value_55 { uint result_0; uint result_1; }; NAME_TYPE(Value_55)
FUNCTION Value_55 among_56(TAKES_BUFFERS Span starts_1v, uint number_2v) {
uint thing_3v = 0u;
uint into_4v = 0u;
uint things_5v = (toUint(toInt(starts_1v.count)) - 1u);
for (;;) {
if (!(things_5v > 1u)) break;
uint t_6v = toUint((thing_3v + (things_5v / 2u)));
if (((word1(BUFFERS starts_1v.at + t_6v * 1u)) <= number_2v)) {
thing_3v = (thing_3v + (things_5v / 2u));
}
things_5v = (things_5v - (things_5v / 2u));
}
uint t_7v = toUint(thing_3v);
Value_55 results_8v;
results_8v.result_0 = thing_3v;
results_8v.result_1 = (number_2v - (word1(BUFFERS starts_1v.at + t_7v * 1u)));
return results_8v;
}
struct Weave_59 { uint X_0; uint Y_1; }; NAME_TYPE(Weave_59)
struct Draw_58 { uint Key_0; uint Count_1; uint Uneven_2; Weave_59 Weave_3; }; NAME_TYPE(Draw_58)
struct OrderedSite_57 { Draw_58 Draw_0; uint FirstSample_1; uint First_2; uint Patches_3; uint Guide_4; }; NAME_TYPE(OrderedSite_57)
FUNCTION OrderedSite_57 read_60(TAKES_BUFFERS uint at) { OrderedSite_57 v; Quad q; v.Draw_0.Key_0 = (word1(BUFFERS at + 0u)); v.Draw_0.Count_1 = (word1(BUFFERS at + 1u)); v.Draw_0.Uneven_2 = (word1(BUFFERS at + 2u)); v.Draw_0.Weave_3.X_0 = (word1(BUFFERS at + 3u)); v.Draw_0.Weave_3.Y_1 = (word1(BUFFERS at + 4u)); v.FirstSample_1 = (word1(BUFFERS at + 5u)); v.First_2 = (word1(BUFFERS at + 6u)); v.Patches_3 = (word1(BUFFERS at + 7u)); v.Guide_4 = (word1(BUFFERS at + 8u)); return v; }
FUNCTION void write_61(TAKES_BUFFERS uint at, Vec_4 v) { words5[at + 0u] = bitsOf(v.X_0); words5[at + 1u] = bitsOf(v.Y_1); words5[at + 2u] = bitsOf(v.Z_2); }
struct Pairing_62 { uint stride_0; uint start_1; uint count_2; }; NAME_TYPE(Pairing_62)
FUNCTION Pairing_62 zero_63(NOTHING) { Pairing_62 v; v.stride_0 = 0u; v.start_1 = 0u; v.count_2 = 0u; return v; }
FUNCTION Pairing_62 Pairing_64(READS(Draw_58) d_1v) {
Pairing_62 t_2v = zero_63();
t_2v.stride_0 = (2654435761u % AT(d_1v).Count_1);
t_2v.start_1 = (AT(d_1v).Key_0 % AT(d_1v).Count_1);
t_2v.count_2 = AT(d_1v).Count_1;
return t_2v;
}
FUNCTION uint Of_65(READS(Pairing_62) p_1v, uint point_2v) {
uint high_3v = 0u;
uint shift_4v = 21u;
for (;;) {
bool t_5v = (shift_4v > 0u);
if (t_5v) {
t_5v = (AT(p_1v).count_2 > 32768u);
}
if (!t_5v) break;
high_3v = (((high_3v + (shiftRight(point_2v, toUint(shift_4v)) * AT(p_1v).stride_0)) % AT(p_1v).count_2) << 7);
point_2v = (point_2v & (shiftLeft(1u, toUint(shift_4v)) - 1u));
shift_4v = (shift_4v - 7u);
}
return (((high_3v + (point_2v * AT(p_1v).stride_0)) + AT(p_1v).start_1) % AT(p_1v).count_2);
}
FUNCTION uint Origins_66(READS(Draw_58) d_1v) {
uint paths_2v = 16u;
if ((AT(d_1v).Uneven_2 != 0u)) {
paths_2v = 3u;
}
uint t_3v = min(((AT(d_1v).Count_1 + ((paths_2v * 3u) / 2u)) / paths_2v), 512u);
return t_3v;
}
FUNCTION uint OriginOf_67(READS(Draw_58) d_1v, uint sample_2v, uint origins_3v) {
return (((AT(d_1v).Key_0 >> 8) + sample_2v) % origins_3v);
}
FUNCTION Surface_8 read_68(TAKES_BUFFERS uint at) { Surface_8 v; Quad q; v.Origin_0.X_0 = fromBits(word1(BUFFERS at + 0u)); v.Origin_0.Y_1 = fromBits(word1(BUFFERS at + 1u)); v.Origin_0.Z_2 = fromBits(word1(BUFFERS at + 2u)); v.Normal_1.X_0 = fromBits(word1(BUFFERS at + 3u)); v.Normal_1.Y_1 = fromBits(word1(BUFFERS at + 4u)); v.Normal_1.Z_2 = fromBits(word1(BUFFERS at + 5u)); v.Plane_2.X_0 = fromBits(word1(BUFFERS at + 6u)); v.Plane_2.Y_1 = fromBits(word1(BUFFERS at + 7u)); v.Plane_2.Z_2 = fromBits(word1(BUFFERS at + 8u)); v.Triangle_3 = (word1(BUFFERS at + 9u)); v.At_4.X_0 = fromBits(word1(BUFFERS at + 10u)); v.At_4.Y_1 = fromBits(word1(BUFFERS at + 11u)); v.Round_5 = fromBits(word1(BUFFERS at + 12u)); return v; }
struct Lattice_69 { float spacing_0; float start_1; uint shiftY_2; uint shiftZ_3; }; NAME_TYPE(Lattice_69)
FUNCTION Lattice_69 zero_70(NOTHING) { Lattice_69 v; v.spacing_0 = (0.00000000e+00f); v.start_1 = (0.00000000e+00f); v.shiftY_2 = 0u; v.shiftZ_3 = 0u; return v; }
FUNCTION Lattice_69 NewLattice_71(uint key_1v, uint count_2v) {
Lattice_69 t_3v = zero_70();
uint t_4v = Hash_28(key_1v, 0u);
float t_5v = unit_29(t_4v);
uint t_6v = Hash_28(key_1v, 1u);
uint t_7v = Hash_28(key_1v, 2u);
t_3v.spacing_0 = ((1.00000000e+00f) / toFloat(count_2v));
t_3v.start_1 = t_5v;
t_3v.shiftY_2 = t_6v;
t_3v.shiftZ_3 = t_7v;
return t_3v;
}
FUNCTION Lattice_69 Points_72(READS(Draw_58) d_1v, uint count_2v) {
Lattice_69 t_3v = NewLattice_71((AT(d_1v).Key_0 + 1u), count_2v);
return t_3v;
}
FUNCTION Vec_4 Point_73(READS(Lattice_69) l_1v, uint index_2v) {
Vec_4 t_3v = zero_31();
float t_4v = Smaller_27(((toFloat(index_2v) + AT(l_1v).start_1) * AT(l_1v).spacing_0), (9.99999940e-01f));
float t_5v = unit_29((AT(l_1v).shiftY_2 + (index_2v * 2654435769u)));
float t_6v = unit_29((AT(l_1v).shiftZ_3 + (index_2v * 1779033703u)));
t_3v.X_0 = t_4v;
t_3v.Y_1 = t_5v;
t_3v.Z_2 = t_6v;
return t_3v;
}
FUNCTION uint patchAmong_74(TAKES_BUFFERS Span patches_1v, float u_2v) {
int at_3v = 0;
int left_4v = toInt(patches_1v.count);
for (;;) {
if (!(left_4v > 1)) break;
uint t_5v = toUint(toInt((toUint(toInt((toUint(at_3v) + toUint((left_4v / 2))))) - toUint(1))));
if ((u_2v >= fromBits(word1(BUFFERS patches_1v.at + t_5v * 10u + 9u)))) {
at_3v = toInt((toUint(at_3v) + toUint((left_4v / 2))));
}
left_4v = toInt((toUint(left_4v) - toUint((left_4v / 2))));
}
uint t_6v = toUint(at_3v);
return patches_1v.at + t_6v * 10u;
}
FUNCTION float Larger_75(float a_1v, float b_2v) {
uint t_3v = bitsOf(a_1v);
uint t_4v = bitsOf(b_2v);
int t_5v = max(toInt(t_3v), toInt(t_4v));
float t_6v = fromBits(toUint(t_5v));
return t_6v;
}
FUNCTION float positive_76(float x_1v) {
float t_2v = Larger_75(x_1v, (0.00000000e+00f));
return t_2v;
}
FUNCTION float saturate_77(float x_1v) {
float t_2v = positive_76(x_1v);
float t_3v = Smaller_27(t_2v, (1.00000000e+00f));
return t_3v;
}
FUNCTION Vec_7 InTriangle_78(float u_1v, float v_2v) {
float t_3v = Sqrt(u_1v);
float reach_4v = t_3v;
Vec_7 t_5v = zero_41();
t_5v.X_0 = (reach_4v * ((1.00000000e+00f) - v_2v));
t_5v.Y_1 = (reach_4v * v_2v);
return t_5v;
}
FUNCTION Vec_7 Point_79(TAKES_BUFFERS uint p_1v, float u_2v, float v_3v) {
Vec_7 t_4v = zero_41();
float t_5v = saturate_77(((u_2v - fromBits(word1(BUFFERS p_1v + 8u))) / ((fromBits(word1(BUFFERS p_1v + 9u)) - fromBits(word1(BUFFERS p_1v + 8u))) + (2.00000001e-38f))));
t_4v.X_0 = t_5v;
t_4v.Y_1 = v_3v;
Vec_7 at_6v = t_4v;
if (((word1(BUFFERS p_1v + 7u)) == 0u)) {
Vec_7 t_7v = InTriangle_78(at_6v.X_0, v_3v);
at_6v = t_7v;
}
Vec_7 t_8v = zero_41();
t_8v.X_0 = ((fromBits(word1(BUFFERS p_1v + 1u + 0u)) + (fromBits(word1(BUFFERS p_1v + 3u + 0u)) * at_6v.X_0)) + (fromBits(word1(BUFFERS p_1v + 5u + 0u)) * at_6v.Y_1));
t_8v.Y_1 = ((fromBits(word1(BUFFERS p_1v + 1u + 1u)) + (fromBits(word1(BUFFERS p_1v + 3u + 1u)) * at_6v.X_0)) + (fromBits(word1(BUFFERS p_1v + 5u + 1u)) * at_6v.Y_1));
return t_8v;
}
struct Plane_80 { Vec_4 Facing_0; float Clearance_1; Vec_4 corner_2; Vec_4 toB_3; Vec_4 toC_4; float margin_5; }; NAME_TYPE(Plane_80)
FUNCTION Plane_80 zero_81(NOTHING) { Plane_80 v; v.Facing_0.X_0 = (0.00000000e+00f); v.Facing_0.Y_1 = (0.00000000e+00f); v.Facing_0.Z_2 = (0.00000000e+00f); v.Clearance_1 = (0.00000000e+00f); v.corner_2.X_0 = (0.00000000e+00f); v.corner_2.Y_1 = (0.00000000e+00f); v.corner_2.Z_2 = (0.00000000e+00f); v.toB_3.X_0 = (0.00000000e+00f); v.toB_3.Y_1 = (0.00000000e+00f); v.toB_3.Z_2 = (0.00000000e+00f); v.toC_4.X_0 = (0.00000000e+00f); v.toC_4.Y_1 = (0.00000000e+00f); v.toC_4.Z_2 = (0.00000000e+00f); v.margin_5 = (0.00000000e+00f); return v; }
struct Value_82 { Vec_4 result_0; Vec_4 result_1; Vec_4 result_2; }; NAME_TYPE(Value_82)
FUNCTION Vec_4 read_83(TAKES_BUFFERS uint at) { Vec_4 v; Quad q; v.X_0 = fromBits(word0(BUFFERS at + 0u)); v.Y_1 = fromBits(word0(BUFFERS at + 1u)); v.Z_2 = fromBits(word0(BUFFERS at + 2u)); return v; }
FUNCTION Value_82 Corners_84(TAKES_BUFFERS uint s_1v, uint triangle_2v) {
Vec_4 a_3v = zero_31();
Vec_4 b_4v = zero_31();
Vec_4 c_5v = zero_31();
uint t_6v = toUint(triangle_2v);
uint t_7v = spanOf(word0(BUFFERS s_1v + 2u), word0(BUFFERS s_1v + 2u + 1u)).at + t_6v * 4u;
uint t_8v = toUint((word0(BUFFERS t_7v + 0u)));
uint t_9v = toUint((word0(BUFFERS t_7v + 1u)));
uint t_10v = toUint((word0(BUFFERS t_7v + 2u)));
Value_82 results_11v;
results_11v.result_0 = read_83(BUFFERS spanOf(word0(BUFFERS s_1v + 0u), word0(BUFFERS s_1v + 0u + 1u)).at + t_8v * 6u + 0u);
results_11v.result_1 = read_83(BUFFERS spanOf(word0(BUFFERS s_1v + 0u), word0(BUFFERS s_1v + 0u + 1u)).at + t_9v * 6u + 0u);
results_11v.result_2 = read_83(BUFFERS spanOf(word0(BUFFERS s_1v + 0u), word0(BUFFERS s_1v + 0u + 1u)).at + t_10v * 6u + 0u);
return results_11v;
}
FUNCTION Vec_4 Sub_85(Vec_4 a_1v, Vec_4 b_2v) {
Vec_4 t_3v = zero_31();
t_3v.X_0 = (a_1v.X_0 - b_2v.X_0);
t_3v.Y_1 = (a_1v.Y_1 - b_2v.Y_1);
t_3v.Z_2 = (a_1v.Z_2 - b_2v.Z_2);
return t_3v;
}
FUNCTION Vec_4 Abs_86(Vec_4 a_1v) {
Vec_4 t_2v = zero_31();
float t_3v = Abs(a_1v.X_0);
float t_4v = Abs(a_1v.Y_1);
float t_5v = Abs(a_1v.Z_2);
t_2v.X_0 = t_3v;
t_2v.Y_1 = t_4v;
t_2v.Z_2 = t_5v;
return t_2v;
}
FUNCTION float roundingNear_87(float distance_1v, float size_2v) {
return ((5.96046448e-08f) * (((8.00000000e+00f) * distance_1v) + ((3.20000000e+01f) * size_2v)));
}
FUNCTION bool HasTwin_88(TAKES_BUFFERS uint s_1v, uint triangle_2v) {
bool t_3v = ((triangle_2v / 32u) < toUint(toInt(spanOf(word0(BUFFERS s_1v + 8u), word0(BUFFERS s_1v + 8u + 1u)).count)));
if (t_3v) {
uint t_4v = toUint((triangle_2v / 32u));
t_3v = ((shiftRight((word0(BUFFERS spanOf(word0(BUFFERS s_1v + 8u), word0(BUFFERS s_1v + 8u + 1u)).at + t_4v * 1u)), toUint((triangle_2v % 32u))) & 1u) != 0u);
}
return t_3v;
}
FUNCTION void PlaneOf_89(TAKES_BUFFERS uint s_1v, uint face_2v, CHANGES(Plane_80) plane_3v) {
Value_82 t_4v = Corners_84(BUFFERS s_1v, (face_2v / 2u));
Vec_4 a_5v = t_4v.result_0;
Vec_4 b_6v = t_4v.result_1;
Vec_4 c_7v = t_4v.result_2;
Vec_4 t_8v = Sub_85(b_6v, a_5v);
Vec_4 t_9v = Sub_85(c_7v, a_5v);
Vec_4 t_10v = t_8v;
Vec_4 t_11v = t_9v;
Vec_4 toB_12v = t_10v;
Vec_4 toC_13v = t_11v;
Vec_4 t_14v = Cross_36(toB_12v, toC_13v);
Vec_4 cross_15v = t_14v;
float t_16v = Dot_37(cross_15v, cross_15v);
float t_17v = Sqrt((t_16v + (2.00000001e-38f)));
float perArea_18v = ((1.00000000e+00f) / t_17v);
uint t_19v = bitsOf(perArea_18v);
float t_20v = fromBits((t_19v | (face_2v << 31)));
Vec_4 t_21v = Scale_32(cross_15v, t_20v);
Vec_4 facing_22v = t_21v;
Vec_4 t_23v = Abs_86(toB_12v);
Vec_4 t_24v = t_23v;
float t_25v = Largest_26(t_24v);
Vec_4 t_26v = Abs_86(toC_13v);
Vec_4 t_27v = t_26v;
float t_28v = Largest_26(t_27v);
float t_29v = Larger_75(t_25v, t_28v);
float size_30v = t_29v;
Vec_4 t_31v = facing_22v;
Vec_4 t_32v = a_5v;
Vec_4 t_33v = toB_12v;
Vec_4 t_34v = toC_13v;
AT(plane_3v).Facing_0 = t_31v;
AT(plane_3v).corner_2 = t_32v;
AT(plane_3v).toB_3 = t_33v;
AT(plane_3v).toC_4 = t_34v;
Vec_4 t_35v = Abs_86(a_5v);
Vec_4 t_36v = t_35v;
Vec_4 t_37v = Abs_86(facing_22v);
float t_38v = Dot_37(t_36v, t_37v);
float t_39v = roundingNear_87(t_38v, size_30v);
AT(plane_3v).Clearance_1 = t_39v;
bool t_40v = HasTwin_88(BUFFERS s_1v, (face_2v / 2u));
if (t_40v) {
float t_41v = Larger_75((((size_30v * size_30v) * perArea_18v) / (2.00000000e+00f)), (1.00000000e+00f));
float t_42v = Smaller_27(t_41v, (3.20000000e+01f));
AT(plane_3v).Clearance_1 = (AT(plane_3v).Clearance_1 * t_42v);
}
Vec_4 t_43v = Abs_86(a_5v);
Vec_4 t_44v = t_43v;
float t_45v = Largest_26(t_44v);
float t_46v = roundingNear_87(t_45v, size_30v);
float t_47v = Smaller_27(((((4.00000000e+00f) * t_46v) * size_30v) * perArea_18v), (3.33333343e-01f));
AT(plane_3v).margin_5 = t_47v;
}
FUNCTION Vec_4 Above_90(READS(Plane_80) p_1v, Vec_7 at_2v) {
bool t_3v = (at_2v.X_0 < AT(p_1v).margin_5);
if (!t_3v) {
t_3v = (at_2v.Y_1 < AT(p_1v).margin_5);
}
bool t_4v = t_3v;
if (!t_4v) {
t_4v = ((at_2v.X_0 + at_2v.Y_1) > ((1.00000000e+00f) - AT(p_1v).margin_5));
}
if (t_4v) {
float keep_5v = ((1.00000000e+00f) - ((3.00000000e+00f) * AT(p_1v).margin_5));
Vec_7 t_6v = zero_41();
t_6v.X_0 = ((at_2v.X_0 * keep_5v) + AT(p_1v).margin_5);
t_6v.Y_1 = ((at_2v.Y_1 * keep_5v) + AT(p_1v).margin_5);
at_2v = t_6v;
}
Vec_4 t_7v = AddScaled_43(AT(p_1v).corner_2, AT(p_1v).toB_3, at_2v.X_0);
Vec_4 t_8v = t_7v;
Vec_4 t_9v = AddScaled_43(t_8v, AT(p_1v).toC_4, at_2v.Y_1);
Vec_4 t_10v = t_9v;
Vec_4 t_11v = AddScaled_43(t_10v, AT(p_1v).Facing_0, AT(p_1v).Clearance_1);
return t_11v;
}
FUNCTION Vec_4 Blend_91(Vec_4 a_1v, Vec_4 b_2v, Vec_4 c_3v, Vec_7 at_4v) {
Vec_4 t_5v = zero_31();
t_5v.X_0 = ((a_1v.X_0 + ((b_2v.X_0 - a_1v.X_0) * at_4v.X_0)) + ((c_3v.X_0 - a_1v.X_0) * at_4v.Y_1));
t_5v.Y_1 = ((a_1v.Y_1 + ((b_2v.Y_1 - a_1v.Y_1) * at_4v.X_0)) + ((c_3v.Y_1 - a_1v.Y_1) * at_4v.Y_1));
t_5v.Z_2 = ((a_1v.Z_2 + ((b_2v.Z_2 - a_1v.Z_2) * at_4v.X_0)) + ((c_3v.Z_2 - a_1v.Z_2) * at_4v.Y_1));
return t_5v;
}
FUNCTION void SurfaceOn_92(TAKES_BUFFERS uint s_1v, READS(Plane_80) plane_2v, uint face_3v, Vec_7 at_4v, CHANGES(Surface_8) surface_5v) {
Vec_4 t_6v = Above_90(ADDRESS(AT(plane_2v)), at_4v);
Vec_4 t_7v = t_6v;
Vec_4 t_8v = AT(plane_2v).Facing_0;
Vec_4 t_9v = AT(plane_2v).Facing_0;
uint t_10v = (face_3v / 2u);
AT(surface_5v).Origin_0 = t_7v;
AT(surface_5v).Plane_2 = t_8v;
AT(surface_5v).Normal_1 = t_9v;
AT(surface_5v).Triangle_3 = t_10v;
Vec_7 t_11v = at_4v;
float t_12v = (0.00000000e+00f);
AT(surface_5v).At_4 = t_11v;
AT(surface_5v).Round_5 = t_12v;
uint t_13v = toUint((face_3v / 2u));
uint t_14v = spanOf(word0(BUFFERS s_1v + 2u), word0(BUFFERS s_1v + 2u + 1u)).at + t_13v * 4u;
uint t_15v = toUint((word0(BUFFERS t_14v + 0u)));
uint t_16v = toUint((word0(BUFFERS t_14v + 1u)));
uint t_17v = toUint((word0(BUFFERS t_14v + 2u)));
Vec_4 t_18v = Blend_91(read_83(BUFFERS spanOf(word0(BUFFERS s_1v + 0u), word0(BUFFERS s_1v + 0u + 1u)).at + t_15v * 6u + 3u), read_83(BUFFERS spanOf(word0(BUFFERS s_1v + 0u), word0(BUFFERS s_1v + 0u + 1u)).at + t_16v * 6u + 3u), read_83(BUFFERS spanOf(word0(BUFFERS s_1v + 0u), word0(BUFFERS s_1v + 0u + 1u)).at + t_17v * 6u + 3u), at_4v);
Vec_4 smooth_19v = t_18v;
float t_20v = Dot_37(smooth_19v, AT(plane_2v).Facing_0);
float lean_21v = t_20v;
bool t_22v = (lean_21v != (0.00000000e+00f));
if (t_22v) {
float t_23v = Abs(lean_21v);
t_22v = (t_23v < (9.99999046e-01f));
}
if (t_22v) {
float t_24v = Dot_37(smooth_19v, smooth_19v);
float t_25v = Sqrt((t_24v + (2.00000001e-38f)));
uint t_26v = bitsOf(((1.00000000e+00f) / t_25v));
uint t_27v = bitsOf(lean_21v);
float t_28v = fromBits((t_26v | (t_27v & 2147483648u)));
Vec_4 t_29v = Scale_32(smooth_19v, t_28v);
AT(surface_5v).Normal_1 = t_29v;
}
}
FUNCTION void SurfaceAt_93(TAKES_BUFFERS uint s_1v, uint face_2v, Vec_7 at_3v, CHANGES(Surface_8) surface_4v) {
Plane_80 plane_5v = zero_81();
PlaneOf_89(BUFFERS s_1v, face_2v, ADDRESS(plane_5v));
SurfaceOn_92(BUFFERS s_1v, ADDRESS(plane_5v), face_2v, at_3v, ADDRESS(AT(surface_4v)));
}
FUNCTION void pointOf_94(TAKES_BUFFERS uint s_1v, uint o_2v, READS(OrderedSite_57) site_3v, uint points_4v, uint point_5v, CHANGES(Surface_8) surface_6v) {
if ((AT(site_3v).Patches_3 == 0u)) {
uint t_7v = toUint(AT(site_3v).First_2);
AT(surface_6v) = read_68(BUFFERS spanOf(word1(BUFFERS o_2v + 13u), word1(BUFFERS o_2v + 13u + 1u)).at + t_7v * 13u);
return;
}
Lattice_69 t_8v = Points_72(ADDRESS(AT(site_3v).Draw_0), points_4v);
Lattice_69 lattice_9v = t_8v;
Vec_4 t_10v = Point_73(ADDRESS(lattice_9v), point_5v);
Vec_4 random_11v = t_10v;
uint t_12v = toUint(AT(site_3v).First_2);
uint t_13v = toUint(AT(site_3v).Patches_3);
uint t_14v = patchAmong_74(BUFFERS spanOf(spanOf(spanOf(word1(BUFFERS o_2v + 11u), word1(BUFFERS o_2v + 11u + 1u)).at + t_12v * 10u, spanOf(word1(BUFFERS o_2v + 11u), word1(BUFFERS o_2v + 11u + 1u)).count - t_12v).at + 0u * 10u, t_13v - 0u), random_11v.X_0);
uint t_15v = t_14v;
Vec_7 t_16v = Point_79(BUFFERS t_15v, random_11v.X_0, random_11v.Y_1);
SurfaceAt_93(BUFFERS s_1v, (word1(BUFFERS t_15v + 0u)), t_16v, ADDRESS(AT(surface_6v)));
}
FUNCTION void Follow_95(CHANGES(Lattice_69) l_1v, Weave_59 weave_2v) {
if (((weave_2v.X_0 | weave_2v.Y_1) != 0u)) {
float t_3v = unit_29(weave_2v.X_0);
float t_4v = t_3v;
uint t_5v = weave_2v.Y_1;
AT(l_1v).start_1 = t_4v;
AT(l_1v).shiftY_2 = t_5v;
}
}
FUNCTION Lattice_69 Samples_96(READS(Draw_58) d_1v) {
Lattice_69 t_2v = NewLattice_71(AT(d_1v).Key_0, AT(d_1v).Count_1);
Lattice_69 samples_3v = t_2v;
Follow_95(ADDRESS(samples_3v), AT(d_1v).Weave_3);
return samples_3v;
}
FUNCTION void Behind_97(TAKES_BUFFERS uint s_1v, CHANGES(Surface_8) surface_2v) {
if ((AT(surface_2v).Triangle_3 == 4294967295u)) {
Vec_4 t_3v = Scale_32(AT(surface_2v).Normal_1, (-1.00000000e+00f));
Vec_4 t_4v = Scale_32(AT(surface_2v).Plane_2, (-1.00000000e+00f));
Vec_4 t_5v = t_3v;
Vec_4 t_6v = t_4v;
AT(surface_2v).Normal_1 = t_5v;
AT(surface_2v).Plane_2 = t_6v;
return;
}
Plane_80 front_7v = zero_81();
PlaneOf_89(BUFFERS s_1v, (2u * AT(surface_2v).Triangle_3), ADDRESS(front_7v));
float t_8v = Dot_37(front_7v.Facing_0, AT(surface_2v).Plane_2);
uint t_9v = bitsOf(t_8v);
SurfaceAt_93(BUFFERS s_1v, ((2u * AT(surface_2v).Triangle_3) + ((~t_9v) >> 31)), AT(surface_2v).At_4, ADDRESS(AT(surface_2v)));
}
FUNCTION uint KeyOf_98(READS(Draw_58) d_1v, uint sample_2v) {
return ((AT(d_1v).Key_0 + 2u) + sample_2v);
}
FUNCTION void Look_99(TAKES_BUFFERS uint e_1v, READS(Hemisphere_34) from_2v, Vec_4 random_3v, uint key_4v, CHANGES(Sample_3) sample_5v, CHANGES(Ray_9) ray_6v) {
if ((AT(from_2v).Surface_0.Round_5 == (0.00000000e+00f))) {
random_3v.X_0 = (random_3v.X_0 * fromBits(word1(BUFFERS e_1v + 4u)));
}
uint t_7v = key_4v;
float t_8v = (3.14159274e+00f);
float t_9v = (0.00000000e+00f);
AT(sample_5v).Sector_3 = t_7v;
AT(sample_5v).Began_7 = t_8v;
AT(sample_5v).Sight_8.Distance_0 = t_9v;
Vec_4 t_10v = Look_44(ADDRESS(AT(from_2v)), random_3v.X_0, random_3v.Y_1, ADDRESS(AT(sample_5v).Bearing_6));
Leave_46(ADDRESS(AT(from_2v).Surface_0), t_10v, fromBits(word1(BUFFERS e_1v + 3u)), ADDRESS(AT(ray_6v)));
}
FUNCTION void startSweep_100(TAKES_BUFFERS CHANGES(Lane_0) l_1v, uint o_2v, READS(Hemisphere_34) from_3v, Vec_4 random_4v, uint key_5v) {
Look_99(BUFFERS o_2v + 0u, ADDRESS(AT(from_3v)), random_4v, key_5v, ADDRESS(AT(l_1v).laneCore_0.path_4.Sample_0), ADDRESS(AT(l_1v).laneCore_0.ray_5));
bool t_6v = false;
{
t_6v = (true == (((word1(BUFFERS o_2v + 0u + 2u)) & 4u) != 0u));
}
if (t_6v) {
AT(l_1v).laneCore_0.phase_0 = 12u;
} else {
bool t_7v = false;
{
t_7v = (true == (((word1(BUFFERS o_2v + 0u + 2u)) & 2u) != 0u));
}
if (t_7v) {
AT(l_1v).laneCore_0.phase_0 = 10u;
} else {
AT(l_1v).laneCore_0.phase_0 = 9u;
}
}
}
struct Value_101 { float result_0; float result_1; uint result_2; }; NAME_TYPE(Value_101)
FUNCTION Value_101 apply_102(TAKES_BUFFERS uint w_1v, float x_2v) {
float warped_3v = (0.00000000e+00f);
float slope_4v = (0.00000000e+00f);
uint step_5v = 0u;
uint slot_6v = (toUint(toInt((x_2v * (6.40000000e+01f)))) % 64u);
uint t_7v = toUint((slot_6v / 8u));
step_5v = (shiftRight((word1(BUFFERS w_1v + 0u + t_7v * 1u)), toUint(((slot_6v % 8u) * 4u))) % 8u);
uint t_8v = toUint(step_5v);
uint t_9v = toUint(step_5v);
float t_10v = positive_76(((x_2v * fromBits(word1(BUFFERS w_1v + 8u + t_8v * 1u))) + fromBits(word1(BUFFERS w_1v + 16u + t_9v * 1u))));
float t_11v = Smaller_27(t_10v, (9.99999940e-01f));
uint t_12v = toUint(step_5v);
Value_101 results_13v;
results_13v.result_0 = t_11v;
results_13v.result_1 = fromBits(word1(BUFFERS w_1v + 8u + t_12v * 1u));
results_13v.result_2 = step_5v;
return results_13v;
}
FUNCTION Vec_4 Steer_103(TAKES_BUFFERS uint g_1v, Vec_4 random_2v) {
Value_101 t_3v = apply_102(BUFFERS g_1v + 0u, random_2v.X_0);
float u_4v = t_3v.result_0;
float ringWeight_5v = t_3v.result_1;
uint ring_6v = t_3v.result_2;
uint t_7v = toUint((ring_6v % 4u));
Value_101 t_8v = apply_102(BUFFERS g_1v + 24u + t_7v * 24u, random_2v.Y_1);
float v_9v = t_8v.result_0;
float sectorWeight_10v = t_8v.result_1;
Vec_4 t_11v = zero_31();
t_11v.X_0 = u_4v;
t_11v.Y_1 = v_9v;
t_11v.Z_2 = (ringWeight_5v * sectorWeight_10v);
return t_11v;
}
FUNCTION Vec_4 Grey_104(float value_1v) {
Vec_4 t_2v = zero_31();
t_2v.X_0 = value_1v;
t_2v.Y_1 = value_1v;
t_2v.Z_2 = value_1v;
return t_2v;
}
FUNCTION uint sectorOf_105(float u_1v, float v_2v) {
return toUint(toInt((toUint(toInt((toUint(toInt((u_1v * (4.00000000e+00f)))) * toUint(8)))) + toUint(toInt((v_2v * (8.00000000e+00f)))))));
}
FUNCTION Vec_4 Start_106(CHANGES(Path_2) p_1v, uint site_2v, uint key_3v, READS(Hemisphere_34) from_4v, Vec_4 random_5v) {
Vec_4 t_6v = zero_31();
Vec_4 t_7v = Grey_104(((3.14159274e+00f) * random_5v.Z_2));
uint t_8v = site_2v;
Vec_4 t_9v = t_6v;
uint t_10v = 0u;
uint t_11v = 4294967295u;
Vec_4 t_12v = t_7v;
AT(p_1v).Sample_0.Site_0 = t_8v;
AT(p_1v).Sample_0.Light_1 = t_9v;
AT(p_1v).Sample_0.Buried_2 = t_10v;
AT(p_1v).Sample_0.Cell_4 = t_11v;
AT(p_1v).Sample_0.Weight_5 = t_12v;
uint t_13v = sectorOf_105(random_5v.X_0, random_5v.Y_1);
uint t_14v = t_13v;
uint t_15v = 0u;
uint t_16v = key_3v;
uint t_17v = 0u;
uint t_18v = 0u;
AT(p_1v).Sample_0.Sector_3 = t_14v;
AT(p_1v).Bounces_2 = t_15v;
AT(p_1v).key_3 = t_16v;
AT(p_1v).dimension_4 = t_17v;
AT(p_1v).settled_6 = t_18v;
float t_19v = AT(p_1v).Sample_0.Weight_5.X_0;
uint t_20v = 0u;
AT(p_1v).Sample_0.Began_7 = t_19v;
AT(p_1v).veils_7 = t_20v;
float t_21v = (0.00000000e+00f);
uint t_22v = 0u;
uint t_23v = 0u;
uint t_24v = 0u;
float t_25v = (0.00000000e+00f);
AT(p_1v).response_8 = t_21v;
AT(p_1v).bends_9 = t_22v;
AT(p_1v).medium_10 = t_23v;
AT(p_1v).beganInside_11 = t_24v;
AT(p_1v).travelled_12 = t_25v;
Vec_4 t_26v = AT(from_4v).Surface_0.Origin_0;
Vec_4 t_27v = AT(from_4v).Surface_0.Normal_1;
Vec_4 t_28v = AT(from_4v).Surface_0.Plane_2;
float t_29v = AT(from_4v).Surface_0.Round_5;
AT(p_1v).From_1.Origin_0 = t_26v;
AT(p_1v).From_1.Normal_1 = t_27v;
AT(p_1v).From_1.Plane_2 = t_28v;
AT(p_1v).From_1.Round_5 = t_29v;
AT(p_1v).From_1.Triangle_3 = AT(from_4v).Surface_0.Triangle_3;
Vec_4 t_30v = Look_44(ADDRESS(AT(from_4v)), random_5v.X_0, random_5v.Y_1, ADDRESS(AT(p_1v).Sample_0.Bearing_6));
return t_30v;
}
FUNCTION Vec_4 start_107(TAKES_BUFFERS CHANGES(Lane_0) l_1v, uint w_2v, uint b_3v, uint number_4v, Span parts_5v) {
Vec_4 random_6v = zero_31();
Value_55 t_7v = among_56(BUFFERS spanOf(word1(BUFFERS b_3v + 2u), word1(BUFFERS b_3v + 2u + 1u)), number_4v);
AT(l_1v).laneCore_0.order_1 = t_7v.result_0;
AT(l_1v).laneCore_0.sample_2 = t_7v.result_1;
uint t_8v = toUint(AT(l_1v).laneCore_0.order_1);
uint t_9v = spanOf(word1(BUFFERS b_3v + 0u), word1(BUFFERS b_3v + 0u + 1u)).at + t_8v * 20u;
Value_55 t_10v = among_56(BUFFERS spanOf(word1(BUFFERS t_9v + 7u), word1(BUFFERS t_9v + 7u + 1u)), AT(l_1v).laneCore_0.sample_2);
uint index_11v = t_10v.result_0;
uint nth_12v = t_10v.result_1;
uint t_13v = toUint(index_11v);
OrderedSite_57 t_14v = read_60(BUFFERS spanOf(word1(BUFFERS t_9v + 5u), word1(BUFFERS t_9v + 5u + 1u)).at + t_13v * 9u);
OrderedSite_57 site_15v = t_14v;
nth_12v = (nth_12v + site_15v.FirstSample_1);
uint t_16v = (word1(BUFFERS t_9v + 0u + 0u));
uint t_17v = 0u;
uint t_18v = 0u;
AT(l_1v).laneCore_0.errand_3 = t_16v;
AT(l_1v).laneCore_0.event_6 = t_17v;
AT(l_1v).laneCore_0.pending_7 = t_18v;
bool t_19v = splits_20(BUFFERS w_2v);
if (t_19v) {
uint t_20v = ((word1(BUFFERS t_9v + 19u)) + (AT(l_1v).laneCore_0.sample_2 * (((FEATURES & 1u) != 0u ? word0(BUFFERS w_2v + 331u + 0u) : 0u))));
uint t_21v = 0u;
AT(l_1v).laneCore_0.path_4.Sample_0.Tally_9 = t_20v;
AT(l_1v).split_1.state_0 = t_21v;
uint t_23v = (((FEATURES & 1u) != 0u ? word0(BUFFERS w_2v + 331u + 0u) : 0u));
for (uint i_22v = 0u; i_22v < t_23v; i_22v++) {
uint i_24v = i_22v;
uint t_25v = toUint((AT(l_1v).laneCore_0.path_4.Sample_0.Tally_9 + i_24v));
Vec_4 t_26v = zero_31();
write_61(BUFFERS parts_5v.at + t_25v * 3u, t_26v);
}
}
bool t_27v = (AT(l_1v).laneCore_0.errand_3 != 0u);
if (t_27v) {
t_27v = (AT(l_1v).laneCore_0.errand_3 != 6u);
}
uint t_28v = site_15v.Draw_0.Count_1;
uint t_29v = nth_12v;
bool t_30v = t_27v;
uint points_31v = t_28v;
uint point_32v = t_29v;
bool aims_33v = t_30v;
if (aims_33v) {
Pairing_62 t_34v = Pairing_64(ADDRESS(site_15v.Draw_0));
Pairing_62 pairing_35v = t_34v;
uint t_36v = Of_65(ADDRESS(pairing_35v), point_32v);
nth_12v = t_36v;
} else {
uint t_37v = Origins_66(ADDRESS(site_15v.Draw_0));
points_31v = t_37v;
uint t_38v = OriginOf_67(ADDRESS(site_15v.Draw_0), nth_12v, points_31v);
point_32v = t_38v;
}
Hemisphere_34 from_39v = zero_35();
pointOf_94(BUFFERS w_2v + 0u, t_9v, ADDRESS(site_15v), points_31v, point_32v, ADDRESS(from_39v.Surface_0));
Lattice_69 t_40v = Samples_96(ADDRESS(site_15v.Draw_0));
Lattice_69 samples_41v = t_40v;
Vec_4 t_42v = Point_73(ADDRESS(samples_41v), nth_12v);
random_6v = t_42v;
if (aims_33v) {
Vec_4 t_43v = zero_31();
Surface_8 t_44v = from_39v.Surface_0;
Vec_4 t_45v = t_43v;
uint t_46v = 0u;
uint t_47v = 4294967295u;
AT(l_1v).laneCore_0.path_4.From_1 = t_44v;
AT(l_1v).laneCore_0.path_4.Sample_0.Light_1 = t_45v;
AT(l_1v).laneCore_0.path_4.Sample_0.Buried_2 = t_46v;
AT(l_1v).laneCore_0.path_4.Sample_0.Cell_4 = t_47v;
uint t_48v = 2u;
uint t_49v = shiftLeft(256u, toUint(AT(l_1v).laneCore_0.errand_3));
AT(l_1v).laneCore_0.phase_0 = t_48v;
AT(l_1v).laneCore_0.pending_7 = t_49v;
return random_6v;
}
if ((((word1(BUFFERS t_9v + 0u + 2u)) & 4u) != 0u)) {
Behind_97(BUFFERS w_2v + 0u, ADDRESS(from_39v.Surface_0));
}
Orient_39(ADDRESS(from_39v));
if ((AT(l_1v).laneCore_0.errand_3 == 6u)) {
uint t_50v = KeyOf_98(ADDRESS(site_15v.Draw_0), nth_12v);
startSweep_100(BUFFERS ADDRESS(AT(l_1v)), t_9v, ADDRESS(from_39v), random_6v, t_50v);
return random_6v;
}
random_6v.Z_2 = (1.00000000e+00f);
if ((site_15v.Guide_4 != 4294967295u)) {
uint t_51v = toUint(site_15v.Guide_4);
Vec_4 t_52v = Steer_103(BUFFERS spanOf(word1(BUFFERS t_9v + 15u), word1(BUFFERS t_9v + 15u + 1u)).at + t_51v * 120u, random_6v);
random_6v = t_52v;
}
uint t_53v = KeyOf_98(ADDRESS(site_15v.Draw_0), nth_12v);
Vec_4 t_54v = Start_106(ADDRESS(AT(l_1v).laneCore_0.path_4), index_11v, t_53v, ADDRESS(from_39v), random_6v);
Leave_46(ADDRESS(from_39v.Surface_0), t_54v, (3.00000001e+38f), ADDRESS(AT(l_1v).laneCore_0.ray_5));
AT(l_1v).laneCore_0.phase_0 = 3u;
return random_6v;
}
FUNCTION void aimOrLeave_108(CHANGES(Lane_0) l_1v) {
AT(l_1v).laneCore_0.phase_0 = 2u;
if ((AT(l_1v).laneCore_0.pending_7 == 0u)) {
AT(l_1v).laneCore_0.phase_0 = 1u;
}
}
FUNCTION bool fromGlint_109(TAKES_BUFFERS READS(Lane_0) l_1v, uint w_2v) {
bool t_3v = Glossy_22(BUFFERS w_2v + 0u);
bool t_4v = t_3v;
if (t_4v) {
t_4v = (AT(l_1v).laneCore_0.aim_8 < 8u);
}
return t_4v;
}
FUNCTION Surface_8 receiver_110(TAKES_BUFFERS READS(Lane_0) l_1v, uint w_2v) {
bool t_3v = fromGlint_109(BUFFERS ADDRESS(AT(l_1v)), w_2v);
if (t_3v) {
return AT(l_1v).gloss_2.glint_0.Surface_0;
}
return AT(l_1v).laneCore_0.path_4.From_1;
}
FUNCTION uint source_111(READS(Lane_0) l_1v) {
return (AT(l_1v).laneCore_0.aim_8 % 8u);
}
FUNCTION Vec_4 RandomPoint_112(CHANGES(Path_2) p_1v) {
Vec_4 t_2v = zero_31();
float t_3v = random_30(ADDRESS(AT(p_1v)));
float t_4v = random_30(ADDRESS(AT(p_1v)));
float t_5v = random_30(ADDRESS(AT(p_1v)));
t_2v.X_0 = t_3v;
t_2v.Y_1 = t_4v;
t_2v.Z_2 = t_5v;
return t_2v;
}
FUNCTION Ray_9 zero_113(NOTHING) { Ray_9 v; v.Origin_0.X_0 = (0.00000000e+00f); v.Origin_0.Y_1 = (0.00000000e+00f); v.Origin_0.Z_2 = (0.00000000e+00f); v.Near_1 = (0.00000000e+00f); v.Direction_2.X_0 = (0.00000000e+00f); v.Direction_2.Y_1 = (0.00000000e+00f); v.Direction_2.Z_2 = (0.00000000e+00f); v.Far_3 = (0.00000000e+00f); v.From_4 = 0u; return v; }
struct Value_114 { Vec_4 result_0; float result_1; uint result_2; }; NAME_TYPE(Value_114)
struct Value_115 { Vec_4 result_0; uint result_1; }; NAME_TYPE(Value_115)
FUNCTION float cosine_116(READS(Surface_8) p_1v, Vec_4 direction_2v) {
float t_3v = Dot_37(direction_2v, AT(p_1v).Normal_1);
float t_4v = positive_76(t_3v);
return (t_4v + AT(p_1v).Round_5);
}
FUNCTION Vec_4 inCone_117(Vec_4 axis_1v, float versine_2v, float turn_3v) {
Vec_7 t_4v = onCircle_42(turn_3v);
float t_5v = Sqrt((versine_2v * ((2.00000000e+00f) - versine_2v)));
Vec_7 t_6v = t_4v;
float t_7v = t_5v;
Vec_7 around_8v = t_6v;
float sine_9v = t_7v;
uint t_10v = bitsOf((1.00000000e+00f));
uint t_11v = bitsOf(axis_1v.Z_2);
float t_12v = fromBits((t_10v | (t_11v & 2147483648u)));
float t_13v = (around_8v.X_0 * sine_9v);
float t_14v = (around_8v.Y_1 * sine_9v);
float t_15v = t_12v;
float x_16v = t_13v;
float y_17v = t_14v;
float sign_18v = t_15v;
float lean_19v = ((axis_1v.X_0 * x_16v) + (axis_1v.Y_1 * y_17v));
float t_20v = Abs(axis_1v.Z_2);
float bend_21v = (lean_19v / ((1.00000000e+00f) + t_20v));
Vec_4 t_22v = zero_31();
t_22v.X_0 = (x_16v - (axis_1v.X_0 * bend_21v));
t_22v.Y_1 = (y_17v - (axis_1v.Y_1 * bend_21v));
t_22v.Z_2 = ((-sign_18v) * lean_19v);
Vec_4 t_23v = t_22v;
Vec_4 t_24v = AddScaled_43(t_23v, axis_1v, ((1.00000000e+00f) - versine_2v));
return t_24v;
}
FUNCTION float aim_118(TAKES_BUFFERS uint u_1v, READS(Surface_8) surface_2v, Vec_7 random_3v, CHANGES(Ray_9) shadow_4v) {
if (((word0(BUFFERS u_1v + 8u)) != 0u)) {
Hemisphere_34 over_5v = zero_35();
Vec_4 t_6v = AT(surface_2v).Normal_1;
Vec_4 t_7v = AT(surface_2v).Plane_2;
float t_8v = AT(surface_2v).Round_5;
over_5v.Surface_0.Normal_1 = t_6v;
over_5v.Surface_0.Plane_2 = t_7v;
over_5v.Surface_0.Round_5 = t_8v;
Orient_39(ADDRESS(over_5v));
Vec_4 t_9v = Direction_45(ADDRESS(over_5v), random_3v.X_0, random_3v.Y_1);
Leave_46(ADDRESS(AT(surface_2v)), t_9v, (0.00000000e+00f), ADDRESS(AT(shadow_4v)));
return (1.00000000e+00f);
}
if ((fromBits(word0(BUFFERS u_1v + 7u)) == (0.00000000e+00f))) {
Leave_46(ADDRESS(AT(surface_2v)), read_83(BUFFERS u_1v + 0u), (3.00000001e+38f), ADDRESS(AT(shadow_4v)));
float t_10v = cosine_116(ADDRESS(AT(surface_2v)), read_83(BUFFERS u_1v + 0u));
return t_10v;
}
Vec_4 t_11v = inCone_117(read_83(BUFFERS u_1v + 0u), (fromBits(word0(BUFFERS u_1v + 7u)) * random_3v.X_0), random_3v.Y_1);
Vec_4 direction_12v = t_11v;
Leave_46(ADDRESS(AT(surface_2v)), direction_12v, (3.00000001e+38f), ADDRESS(AT(shadow_4v)));
float t_13v = cosine_116(ADDRESS(AT(surface_2v)), direction_12v);
return ((t_13v * (2.00000000e+00f)) / ((2.00000000e+00f) - fromBits(word0(BUFFERS u_1v + 7u))));
}
FUNCTION float Sum_119(Vec_4 a_1v) {
return ((a_1v.X_0 + a_1v.Y_1) + a_1v.Z_2);
}
FUNCTION Value_115 sampleSuns_120(TAKES_BUFFERS uint s_1v, READS(Surface_8) surface_2v, Vec_4 random_3v, CHANGES(Ray_9) shadow_4v) {
Vec_4 light_5v = zero_31();
uint picked_6v = 0u;
if ((toInt(spanOf(word0(BUFFERS s_1v + 274u), word0(BUFFERS s_1v + 274u + 1u)).count) == 1)) {
Vec_7 t_7v = zero_41();
t_7v.X_0 = random_3v.X_0;
t_7v.Y_1 = random_3v.Y_1;
float t_8v = aim_118(BUFFERS spanOf(word0(BUFFERS s_1v + 274u), word0(BUFFERS s_1v + 274u + 1u)).at + 0u * 9u, ADDRESS(AT(surface_2v)), t_7v, ADDRESS(AT(shadow_4v)));
Vec_4 t_9v = Scale_32(read_83(BUFFERS spanOf(word0(BUFFERS s_1v + 274u), word0(BUFFERS s_1v + 274u + 1u)).at + 0u * 9u + 3u), t_8v);
Value_115 results_10v;
results_10v.result_0 = t_9v;
results_10v.result_1 = 0u;
return results_10v;
}
Ray_9 offer_11v = zero_113();
float total_12v = (0.00000000e+00f);
float pickedWeight_13v = (0.00000000e+00f);
Span t_15v = spanOf(word0(BUFFERS s_1v + 274u), word0(BUFFERS s_1v + 274u + 1u));
for (int i_14v = 0; i_14v < toInt(t_15v.count); i_14v++) {
int i_16v = i_14v;
uint t_17v = toUint(i_16v);
uint t_18v = toUint(i_16v);
Vec_7 t_19v = zero_41();
t_19v.X_0 = random_3v.Y_1;
t_19v.Y_1 = random_3v.Z_2;
float t_20v = aim_118(BUFFERS spanOf(word0(BUFFERS s_1v + 274u), word0(BUFFERS s_1v + 274u + 1u)).at + t_18v * 9u, ADDRESS(AT(surface_2v)), t_19v, ADDRESS(offer_11v));
Vec_4 t_21v = Scale_32(read_83(BUFFERS spanOf(word0(BUFFERS s_1v + 274u), word0(BUFFERS s_1v + 274u + 1u)).at + t_17v * 9u + 3u), t_20v);
Vec_4 offered_22v = t_21v;
float t_23v = Sum_119(offered_22v);
float weight_24v = t_23v;
if ((weight_24v <= (0.00000000e+00f))) {
continue;
}
if (((word0(BUFFERS spanOf(word0(BUFFERS s_1v + 274u), word0(BUFFERS s_1v + 274u + 1u)).at + 0u * 9u + 8u)) != 0u)) {
weight_24v = (1.00000000e+00f);
}
total_12v = (total_12v + weight_24v);
float share_25v = (weight_24v / total_12v);
if ((random_3v.X_0 < share_25v)) {
float t_26v = Smaller_27((random_3v.X_0 / share_25v), (9.99999940e-01f));
Vec_4 t_27v = offered_22v;
uint t_28v = toUint(i_16v);
float t_29v = weight_24v;
float t_30v = t_26v;
light_5v = t_27v;
picked_6v = t_28v;
pickedWeight_13v = t_29v;
random_3v.X_0 = t_30v;
Leave_46(ADDRESS(AT(surface_2v)), offer_11v.Direction_2, offer_11v.Far_3, ADDRESS(AT(shadow_4v)));
} else {
random_3v.X_0 = ((random_3v.X_0 - share_25v) / ((1.00000000e+00f) - share_25v));
}
}
Vec_4 t_31v = Scale_32(light_5v, (total_12v / (pickedWeight_13v + (2.00000001e-38f))));
Value_115 results_32v;
results_32v.result_0 = t_31v;
results_32v.result_1 = picked_6v;
return results_32v;
}
struct Value_121 { Vec_4 result_0; float result_1; }; NAME_TYPE(Value_121)
FUNCTION float fraction_122(float x_1v) {
float t_2v = Abs(x_1v);
float t_3v = Smaller_27(t_2v, (8.38860800e+06f));
float size_4v = t_3v;
float part_5v = (size_4v - toFloat(toInt(size_4v)));
if ((x_1v < (0.00000000e+00f))) {
return ((1.00000000e+00f) - part_5v);
}
return part_5v;
}
FUNCTION Value_121 sample_123(TAKES_BUFFERS uint k_1v, READS(Surface_8) surface_2v, Vec_4 random_3v, CHANGES(Ray_9) shadow_4v) {
Vec_4 radiance_5v = zero_31();
float density_6v = (0.00000000e+00f);
uint picks_7v = toUint(toInt(spanOf(word0(BUFFERS k_1v + 4u), word0(BUFFERS k_1v + 4u + 1u)).count));
uint t_8v = min(toUint(toInt((random_3v.X_0 * toFloat(picks_7v)))), (picks_7v - 1u));
uint t_9v = toUint(t_8v);
uint index_10v = (word0(BUFFERS spanOf(word0(BUFFERS k_1v + 4u), word0(BUFFERS k_1v + 4u + 1u)).at + t_9v * 1u));
float t_11v = fraction_122((((toFloat((index_10v % (word0(BUFFERS k_1v + 0u)))) + random_3v.Y_1) / toFloat((word0(BUFFERS k_1v + 0u)))) + fromBits(word0(BUFFERS k_1v + 6u))));
Vec_7 t_12v = onCircle_42(t_11v);
Vec_7 around_13v = t_12v;
Vec_7 t_14v = onCircle_42(((toFloat((index_10v / (word0(BUFFERS k_1v + 0u)))) + random_3v.Z_2) / toFloat((2u * (word0(BUFFERS k_1v + 1u))))));
Vec_7 down_15v = t_14v;
Vec_4 t_16v = zero_31();
t_16v.X_0 = ((-around_13v.X_0) * down_15v.Y_1);
t_16v.Y_1 = down_15v.X_0;
t_16v.Z_2 = ((-around_13v.Y_1) * down_15v.Y_1);
Vec_4 direction_17v = t_16v;
Leave_46(ADDRESS(AT(surface_2v)), direction_17v, (3.00000001e+38f), ADDRESS(AT(shadow_4v)));
uint t_18v = toUint(index_10v);
uint t_19v = spanOf(word0(BUFFERS k_1v + 2u), word0(BUFFERS k_1v + 2u + 1u)).at + t_18v * 4u;
float t_20v = Abs(down_15v.Y_1);
Value_121 results_21v;
results_21v.result_0 = read_83(BUFFERS t_19v + 0u);
results_21v.result_1 = (fromBits(word0(BUFFERS t_19v + 3u)) / (t_20v + (9.99999972e-10f)));
return results_21v;
}
struct Descent_124 { uint Node_0; float Chance_1; float Random_2; }; NAME_TYPE(Descent_124)
FUNCTION Descent_124 zero_125(NOTHING) { Descent_124 v; v.Node_0 = 0u; v.Chance_1 = (0.00000000e+00f); v.Random_2 = (0.00000000e+00f); return v; }
FUNCTION Descent_124 StartDescent_126(TAKES_BUFFERS uint s_1v, uint source_2v, float random_3v) {
if ((source_2v == 4u)) {
Descent_124 t_4v = zero_125();
t_4v.Node_0 = (word0(BUFFERS s_1v + 296u));
t_4v.Chance_1 = (1.00000000e+00f);
t_4v.Random_2 = random_3v;
return t_4v;
}
Descent_124 t_5v = zero_125();
t_5v.Node_0 = 0u;
t_5v.Chance_1 = (1.00000000e+00f);
t_5v.Random_2 = random_3v;
return t_5v;
}
struct Value_127 { uint result_0; float result_1; float result_2; }; NAME_TYPE(Value_127)
FUNCTION bool isRemote_128(TAKES_BUFFERS uint n_1v, READS(Surface_8) surface_2v) {
Vec_4 t_3v = Sub_85(read_83(BUFFERS n_1v + 0u), AT(surface_2v).Origin_0);
Vec_4 toward_4v = t_3v;
float t_5v = Dot_37(toward_4v, toward_4v);
return (t_5v > fromBits(word0(BUFFERS n_1v + 15u)));
}
FUNCTION float importance_129(TAKES_BUFFERS uint n_1v, READS(Surface_8) surface_2v) {
Vec_4 t_3v = Sub_85(read_83(BUFFERS n_1v + 0u), AT(surface_2v).Origin_0);
Vec_4 toward_4v = t_3v;
float t_5v = Dot_37(toward_4v, toward_4v);
float squared_6v = (t_5v + (9.99999968e-21f));
float t_7v = Sqrt(squared_6v);
float distance_8v = t_7v;
float t_9v = Dot_37(toward_4v, AT(surface_2v).Normal_1);
float received_10v = ((t_9v + fromBits(word0(BUFFERS n_1v + 3u))) + (AT(surface_2v).Round_5 * distance_8v));
float t_11v = Dot_37(toward_4v, read_83(BUFFERS n_1v + 4u));
float sent_12v = (((((2.00000000e+00f) * fromBits(word0(BUFFERS n_1v + 3u))) - t_11v) + (fromBits(word0(BUFFERS n_1v + 7u)) * distance_8v)) * fromBits(word0(BUFFERS n_1v + 8u)));
bool t_13v = (distance_8v > fromBits(word0(BUFFERS n_1v + 9u)));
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
return ((fromBits(word0(BUFFERS n_1v + 10u)) * ((t_15v * t_16v) / squared_6v)) / (squared_6v + ((fromBits(word0(BUFFERS n_1v + 3u)) * fromBits(word0(BUFFERS n_1v + 3u))) * (2.50000000e-01f))));
}
FUNCTION float decayOf_130(TAKES_BUFFERS uint s_1v, uint index_2v, READS(Surface_8) surface_3v) {
uint t_4v = toUint(index_2v);
uint t_5v = toUint(index_2v);
uint t_6v = spanOf(word0(BUFFERS s_1v + 278u), word0(BUFFERS s_1v + 278u + 1u)).at + t_4v * 16u;
uint t_7v = spanOf(word0(BUFFERS s_1v + 280u), word0(BUFFERS s_1v + 280u + 1u)).at + t_5v * 4u;
uint t_8v = t_6v;
uint t_9v = t_7v;
Vec_4 t_10v = Sub_85(read_83(BUFFERS t_8v + 0u), AT(surface_3v).Origin_0);
Vec_4 toward_11v = t_10v;
float t_12v = Dot_37(toward_11v, toward_11v);
float t_13v = Sqrt(((t_12v + ((fromBits(word0(BUFFERS t_8v + 3u)) * fromBits(word0(BUFFERS t_8v + 3u))) * (2.50000000e-01f))) + (9.99999994e-09f)));
float distance_14v = t_13v;
return (((fromBits(word0(BUFFERS t_9v + 0u * 1u)) / distance_14v) + fromBits(word0(BUFFERS t_9v + 1u * 1u))) + ((fromBits(word0(BUFFERS t_9v + 2u * 1u)) + (fromBits(word0(BUFFERS t_9v + 3u * 1u)) * distance_14v)) * distance_14v));
}
FUNCTION uint MaterialOf_131(TAKES_BUFFERS uint s_1v, uint triangle_2v) {
uint t_3v = toUint(triangle_2v);
uint t_4v = toUint((word0(BUFFERS spanOf(word0(BUFFERS s_1v + 2u), word0(BUFFERS s_1v + 2u + 1u)).at + t_3v * 4u + 3u)));
return spanOf(word0(BUFFERS s_1v + 4u), word0(BUFFERS s_1v + 4u + 1u)).at + t_4v * 30u;
}
FUNCTION bool glowsAround_132(TAKES_BUFFERS uint s_1v, uint node_2v, READS(Surface_8) surface_3v) {
bool t_4v = (AT(surface_3v).Triangle_3 >= toUint(toInt(spanOf(word0(BUFFERS s_1v + 290u), word0(BUFFERS s_1v + 290u + 1u)).count)));
if (!t_4v) {
uint t_5v = MaterialOf_131(BUFFERS s_1v, AT(surface_3v).Triangle_3);
t_4v = (((word0(BUFFERS t_5v + 9u)) & 2u) == 0u);
}
if (t_4v) {
return false;
}
uint t_6v = toUint(AT(surface_3v).Triangle_3);
uint lamp_7v = (word0(BUFFERS spanOf(word0(BUFFERS s_1v + 290u), word0(BUFFERS s_1v + 290u + 1u)).at + t_6v * 1u));
bool t_8v = (lamp_7v != 4294967295u);
if (t_8v) {
uint t_9v = toUint(lamp_7v);
t_8v = (((word0(BUFFERS spanOf(word0(BUFFERS s_1v + 276u), word0(BUFFERS s_1v + 276u + 1u)).at + t_9v * 24u + 6u)) - (word0(BUFFERS node_2v + 11u))) < (word0(BUFFERS node_2v + 12u)));
}
return t_8v;
}
FUNCTION float firstShare_133(TAKES_BUFFERS uint s_1v, uint node_2v, READS(Surface_8) surface_3v) {
uint t_4v = toUint((word0(BUFFERS node_2v + 13u)));
float t_5v = importance_129(BUFFERS spanOf(word0(BUFFERS s_1v + 278u), word0(BUFFERS s_1v + 278u + 1u)).at + t_4v * 16u, ADDRESS(AT(surface_3v)));
uint t_6v = toUint(((word0(BUFFERS node_2v + 13u)) + 1u));
float t_7v = importance_129(BUFFERS spanOf(word0(BUFFERS s_1v + 278u), word0(BUFFERS s_1v + 278u + 1u)).at + t_6v * 16u, ADDRESS(AT(surface_3v)));
float t_8v = t_5v;
float t_9v = t_7v;
float first_10v = t_8v;
float second_11v = t_9v;
if (((word0(BUFFERS node_2v + 13u)) < toUint(toInt(spanOf(word0(BUFFERS s_1v + 280u), word0(BUFFERS s_1v + 280u + 1u)).count)))) {
float t_12v = decayOf_130(BUFFERS s_1v, (word0(BUFFERS node_2v + 13u)), ADDRESS(AT(surface_3v)));
float t_13v = decayOf_130(BUFFERS s_1v, ((word0(BUFFERS node_2v + 13u)) + 1u), ADDRESS(AT(surface_3v)));
float t_14v = (first_10v * t_12v);
float t_15v = (second_11v * t_13v);
first_10v = t_14v;
second_11v = t_15v;
}
if (((first_10v + second_11v) <= (0.00000000e+00f))) {
return (-1.00000000e+00f);
}
float share_16v = (first_10v / (first_10v + second_11v));
bool t_17v = (first_10v > (0.00000000e+00f));
if (t_17v) {
t_17v = (second_11v > (0.00000000e+00f));
}
bool t_18v = t_17v;
if (t_18v) {
bool t_19v = glowsAround_132(BUFFERS s_1v, node_2v, ADDRESS(AT(surface_3v)));
t_18v = t_19v;
}
if (t_18v) {
float t_20v = Larger_75(share_16v, (3.00000012e-01f));
float t_21v = Smaller_27(t_20v, (6.99999988e-01f));
return t_21v;
}
return share_16v;
}
FUNCTION bool Descend_134(TAKES_BUFFERS uint s_1v, CHANGES(Descent_124) d_2v, READS(Surface_8) surface_3v) {
uint t_4v = toUint(AT(d_2v).Node_0);
uint t_5v = spanOf(word0(BUFFERS s_1v + 278u), word0(BUFFERS s_1v + 278u + 1u)).at + t_4v * 16u;
bool t_6v = ((word0(BUFFERS t_5v + 13u)) == 0u);
if (!t_6v) {
t_6v = (AT(d_2v).Chance_1 == (0.00000000e+00f));
}
bool t_7v = t_6v;
if (!t_7v) {
bool t_8v = isRemote_128(BUFFERS t_5v, ADDRESS(AT(surface_3v)));
t_7v = t_8v;
}
if (t_7v) {
return false;
}
float t_9v = firstShare_133(BUFFERS s_1v, t_5v, ADDRESS(AT(surface_3v)));
float share_10v = t_9v;
if ((share_10v < (0.00000000e+00f))) {
AT(d_2v).Chance_1 = (0.00000000e+00f);
return false;
}
uint t_11v = bitsOf((AT(d_2v).Random_2 - share_10v));
uint second_12v = ((~t_11v) >> 31);
float t_13v = Abs((toFloat(toInt(second_12v)) - share_10v));
float taken_14v = t_13v;
float t_15v = minFloat(((AT(d_2v).Random_2 - (toFloat(toInt(second_12v)) * share_10v)) / taken_14v), (9.99999940e-01f));
uint t_16v = ((word0(BUFFERS t_5v + 13u)) + second_12v);
float t_17v = (AT(d_2v).Chance_1 * taken_14v);
float t_18v = t_15v;
AT(d_2v).Node_0 = t_16v;
AT(d_2v).Chance_1 = t_17v;
AT(d_2v).Random_2 = t_18v;
return true;
}
FUNCTION Value_127 pickLamp_135(TAKES_BUFFERS uint s_1v, READS(Surface_8) surface_2v, CHANGES(Descent_124) d_3v) {
uint lamp_4v = 0u;
float chance_5v = (0.00000000e+00f);
float rest_6v = (0.00000000e+00f);
bool going_7v = true;
for (;;) {
if (!going_7v) break;
bool t_8v = Descend_134(BUFFERS s_1v, ADDRESS(AT(d_3v)), ADDRESS(AT(surface_2v)));
going_7v = t_8v;
}
uint t_9v = toUint(AT(d_3v).Node_0);
uint t_10v = spanOf(word0(BUFFERS s_1v + 278u), word0(BUFFERS s_1v + 278u + 1u)).at + t_9v * 16u;
if (((word0(BUFFERS t_10v + 13u)) == 0u)) {
Value_127 results_11v;
results_11v.result_0 = (word0(BUFFERS t_10v + 14u));
results_11v.result_1 = AT(d_3v).Chance_1;
results_11v.result_2 = AT(d_3v).Random_2;
return results_11v;
}
float place_12v = (AT(d_3v).Random_2 * toFloat((word0(BUFFERS t_10v + 12u))));
uint t_13v = min(toUint(toInt(place_12v)), ((word0(BUFFERS t_10v + 12u)) - 1u));
uint whole_14v = t_13v;
uint t_15v = toUint(((word0(BUFFERS t_10v + 11u)) + whole_14v));
lamp_4v = (word0(BUFFERS spanOf(word0(BUFFERS s_1v + 288u), word0(BUFFERS s_1v + 288u + 1u)).at + t_15v * 1u));
uint t_16v = toUint(lamp_4v);
float picks_17v = toFloat((word0(BUFFERS spanOf(word0(BUFFERS s_1v + 276u), word0(BUFFERS s_1v + 276u + 1u)).at + t_16v * 24u + 7u)));
uint t_18v = toUint(lamp_4v);
rest_6v = ((toFloat((((word0(BUFFERS t_10v + 11u)) + whole_14v) - (word0(BUFFERS spanOf(word0(BUFFERS s_1v + 276u), word0(BUFFERS s_1v + 276u + 1u)).at + t_18v * 24u + 6u)))) + (place_12v - toFloat(whole_14v))) / picks_17v);
float t_19v = Smaller_27(rest_6v, (9.99999940e-01f));
Value_127 results_20v;
results_20v.result_0 = lamp_4v;
results_20v.result_1 = ((AT(d_3v).Chance_1 * picks_17v) / toFloat((word0(BUFFERS t_10v + 12u))));
results_20v.result_2 = t_19v;
return results_20v;
}
struct sight_136 { Vec_4 direction_0; float distance_1; float cosine_2; float area_3; }; NAME_TYPE(sight_136)
FUNCTION sight_136 zero_137(NOTHING) { sight_136 v; v.direction_0.X_0 = (0.00000000e+00f); v.direction_0.Y_1 = (0.00000000e+00f); v.direction_0.Z_2 = (0.00000000e+00f); v.distance_1 = (0.00000000e+00f); v.cosine_2 = (0.00000000e+00f); v.area_3 = (0.00000000e+00f); return v; }
FUNCTION void aimAt_138(TAKES_BUFFERS uint s_1v, uint triangle_2v, Vec_7 at_3v, READS(Surface_8) surface_4v, CHANGES(Ray_9) shadow_5v, CHANGES(sight_136) view_6v) {
Value_82 t_7v = Corners_84(BUFFERS s_1v, triangle_2v);
Vec_4 a_8v = t_7v.result_0;
Vec_4 b_9v = t_7v.result_1;
Vec_4 c_10v = t_7v.result_2;
Vec_4 t_11v = Sub_85(b_9v, a_8v);
Vec_4 t_12v = t_11v;
Vec_4 t_13v = Sub_85(c_10v, a_8v);
Vec_4 t_14v = Cross_36(t_12v, t_13v);
Vec_4 cross_15v = t_14v;
Vec_4 t_16v = Blend_91(a_8v, b_9v, c_10v, at_3v);
Vec_4 t_17v = t_16v;
Vec_4 t_18v = Sub_85(t_17v, AT(surface_4v).Origin_0);
Vec_4 toLamp_19v = t_18v;
float t_20v = Dot_37(toLamp_19v, toLamp_19v);
float t_21v = Sqrt((t_20v + (2.00000001e-38f)));
float t_22v = Dot_37(cross_15v, cross_15v);
float t_23v = Sqrt((t_22v + (2.00000001e-38f)));
float t_24v = t_21v;
float t_25v = t_23v;
float distance_26v = t_24v;
float doubleArea_27v = t_25v;
Vec_4 t_28v = Scale_32(toLamp_19v, ((1.00000000e+00f) / distance_26v));
Vec_4 direction_29v = t_28v;
float t_30v = Dot_37(direction_29v, cross_15v);
Vec_4 t_31v = direction_29v;
float t_32v = distance_26v;
float t_33v = ((-t_30v) / doubleArea_27v);
float t_34v = (doubleArea_27v / (2.00000000e+00f));
AT(view_6v).direction_0 = t_31v;
AT(view_6v).distance_1 = t_32v;
AT(view_6v).cosine_2 = t_33v;
AT(view_6v).area_3 = t_34v;
Vec_4 t_35v = Sub_85(b_9v, a_8v);
Vec_4 t_36v = t_35v;
Vec_4 t_37v = Abs_86(t_36v);
Vec_4 t_38v = t_37v;
float t_39v = Largest_26(t_38v);
Vec_4 t_40v = Sub_85(c_10v, a_8v);
Vec_4 t_41v = t_40v;
Vec_4 t_42v = Abs_86(t_41v);
Vec_4 t_43v = t_42v;
float t_44v = Largest_26(t_43v);
float t_45v = Larger_75(t_39v, t_44v);
float size_46v = t_45v;
Vec_4 t_47v = Abs_86(a_8v);
Vec_4 t_48v = t_47v;
float t_49v = Largest_26(t_48v);
float t_50v = roundingNear_87((t_49v + distance_26v), size_46v);
float t_51v = Abs(AT(view_6v).cosine_2);
float stray_52v = ((t_50v + (((((4.76837158e-07f) * size_46v) * size_46v) * size_46v) / doubleArea_27v)) / (t_51v + (2.00000001e-38f)));
float t_53v = Smaller_27(stray_52v, (distance_26v / (6.40000000e+01f)));
Leave_46(ADDRESS(AT(surface_4v)), direction_29v, (distance_26v - t_53v), ADDRESS(AT(shadow_5v)));
}
FUNCTION bool Shows_139(TAKES_BUFFERS uint m_1v, uint face_2v) {
bool t_3v = ((face_2v & 1u) == 0u);
if (!t_3v) {
t_3v = (((word0(BUFFERS m_1v + 9u)) & 1u) != 0u);
}
return t_3v;
}
struct Color_140 { Vec_4 RGB_0; float Alpha_1; }; NAME_TYPE(Color_140)
FUNCTION Vec_7 read_141(TAKES_BUFFERS uint at) { Vec_7 v; Quad q; v.X_0 = fromBits(word0(BUFFERS at + 0u)); v.Y_1 = fromBits(word0(BUFFERS at + 1u)); return v; }
FUNCTION Vec_7 Blend_142(Vec_7 a_1v, Vec_7 b_2v, Vec_7 c_3v, Vec_7 at_4v) {
Vec_7 t_5v = zero_41();
t_5v.X_0 = ((a_1v.X_0 + ((b_2v.X_0 - a_1v.X_0) * at_4v.X_0)) + ((c_3v.X_0 - a_1v.X_0) * at_4v.Y_1));
t_5v.Y_1 = ((a_1v.Y_1 + ((b_2v.Y_1 - a_1v.Y_1) * at_4v.X_0)) + ((c_3v.Y_1 - a_1v.Y_1) * at_4v.Y_1));
return t_5v;
}
FUNCTION Vec_7 InImage_143(TAKES_BUFFERS uint s_1v, uint t_2v, uint triangle_3v, Vec_7 at_4v) {
uint run_5v = ((word0(BUFFERS t_2v + 3u)) * toUint(toInt(spanOf(word0(BUFFERS s_1v + 0u), word0(BUFFERS s_1v + 0u + 1u)).count)));
uint t_6v = toUint((run_5v + (word0(BUFFERS triangle_3v + 0u))));
uint t_7v = toUint((run_5v + (word0(BUFFERS triangle_3v + 1u))));
uint t_8v = toUint((run_5v + (word0(BUFFERS triangle_3v + 2u))));
Vec_7 t_9v = Blend_142(read_141(BUFFERS spanOf(word0(BUFFERS s_1v + 10u), word0(BUFFERS s_1v + 10u + 1u)).at + t_6v * 2u), read_141(BUFFERS spanOf(word0(BUFFERS s_1v + 10u), word0(BUFFERS s_1v + 10u + 1u)).at + t_7v * 2u), read_141(BUFFERS spanOf(word0(BUFFERS s_1v + 10u), word0(BUFFERS s_1v + 10u + 1u)).at + t_8v * 2u), at_4v);
Vec_7 uv_10v = t_9v;
Vec_7 t_11v = zero_41();
t_11v.X_0 = (((fromBits(word0(BUFFERS t_2v + 4u + 0u)) * uv_10v.X_0) + (fromBits(word0(BUFFERS t_2v + 4u + 1u)) * uv_10v.Y_1)) + fromBits(word0(BUFFERS t_2v + 4u + 2u)));
t_11v.Y_1 = (((fromBits(word0(BUFFERS t_2v + 7u + 0u)) * uv_10v.X_0) + (fromBits(word0(BUFFERS t_2v + 7u + 1u)) * uv_10v.Y_1)) + fromBits(word0(BUFFERS t_2v + 7u + 2u)));
return t_11v;
}
FUNCTION float wrap_144(float x_1v, uint mode_2v) {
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
float t_6v = fraction_122(x_1v);
x_1v = t_6v;
} else {
bool t_7v = false;
{
t_7v = (t_4v == 2u);
}
if (t_7v) {
float t_8v = fraction_122((x_1v / (2.00000000e+00f)));
float t_9v = Abs(((1.00000000e+00f) - ((2.00000000e+00f) * t_8v)));
x_1v = ((1.00000000e+00f) - t_9v);
} else {
}
}
float t_10v = saturate_77(x_1v);
return t_10v;
}
FUNCTION Color_140 zero_145(NOTHING) { Color_140 v; v.RGB_0.X_0 = (0.00000000e+00f); v.RGB_0.Y_1 = (0.00000000e+00f); v.RGB_0.Z_2 = (0.00000000e+00f); v.Alpha_1 = (0.00000000e+00f); return v; }
FUNCTION Color_140 texel_146(TAKES_BUFFERS uint s_1v, uint t_2v, uint x_3v, uint y_4v) {
uint t_5v = toUint((((word0(BUFFERS t_2v + 0u)) + (y_4v * (word0(BUFFERS t_2v + 1u)))) + x_3v));
uint rgba_6v = ((word0(BUFFERS spanOf(word0(BUFFERS s_1v + 16u), word0(BUFFERS s_1v + 16u + 1u)).at + t_5v * 1u)) | (word0(BUFFERS t_2v + 13u)));
uint t_7v = (rgba_6v & 255u);
uint t_8v = ((rgba_6v >> 8) & 255u);
uint t_9v = ((rgba_6v >> 16) & 255u);
float t_10v = (toFloat((rgba_6v >> 24)) / (2.55000000e+02f));
uint r_11v = t_7v;
uint g_12v = t_8v;
uint b_13v = t_9v;
float alpha_14v = t_10v;
if ((((word0(BUFFERS t_2v + 12u)) & 1u) != 0u)) {
Color_140 t_15v = zero_145();
Vec_4 t_16v = zero_31();
uint t_17v = toUint(r_11v);
uint t_18v = toUint(g_12v);
uint t_19v = toUint(b_13v);
t_16v.X_0 = fromBits(word0(BUFFERS s_1v + 18u + t_17v * 1u));
t_16v.Y_1 = fromBits(word0(BUFFERS s_1v + 18u + t_18v * 1u));
t_16v.Z_2 = fromBits(word0(BUFFERS s_1v + 18u + t_19v * 1u));
t_15v.RGB_0 = t_16v;
t_15v.Alpha_1 = alpha_14v;
return t_15v;
}
Color_140 t_20v = zero_145();
Vec_4 t_21v = zero_31();
t_21v.X_0 = (toFloat(r_11v) / (2.55000000e+02f));
t_21v.Y_1 = (toFloat(g_12v) / (2.55000000e+02f));
t_21v.Z_2 = (toFloat(b_13v) / (2.55000000e+02f));
t_20v.RGB_0 = t_21v;
t_20v.Alpha_1 = alpha_14v;
return t_20v;
}
struct Value_147 { uint result_0; uint result_1; float result_2; }; NAME_TYPE(Value_147)
FUNCTION Value_147 between_148(float x_1v, uint size_2v, uint mode_3v) {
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
Value_147 results_9v;
results_9v.result_0 = (size_2v - 1u);
results_9v.result_1 = 0u;
results_9v.result_2 = weight_6v;
return results_9v;
}
uint t_10v = max(after_5v, 1u);
uint t_11v = min(after_5v, (size_2v - 1u));
Value_147 results_12v;
results_12v.result_0 = (t_10v - 1u);
results_12v.result_1 = t_11v;
results_12v.result_2 = weight_6v;
return results_12v;
}
FUNCTION float bilinear_149(float a_1v, float b_2v, float c_3v, float d_4v, float across_5v, float down_6v) {
float t_7v = (a_1v + ((b_2v - a_1v) * across_5v));
float t_8v = (c_3v + ((d_4v - c_3v) * across_5v));
float above_9v = t_7v;
float below_10v = t_8v;
return (above_9v + ((below_10v - above_9v) * down_6v));
}
FUNCTION Color_140 Read_150(TAKES_BUFFERS uint s_1v, uint t_2v, Vec_7 point_3v) {
float t_4v = wrap_144(point_3v.X_0, (word0(BUFFERS t_2v + 10u)));
float t_5v = wrap_144(point_3v.Y_1, (word0(BUFFERS t_2v + 11u)));
float t_6v = (t_4v * toFloat((word0(BUFFERS t_2v + 1u))));
float t_7v = (t_5v * toFloat((word0(BUFFERS t_2v + 2u))));
float x_8v = t_6v;
float y_9v = t_7v;
Color_140 nearest_10v = zero_145();
if ((((word0(BUFFERS t_2v + 12u)) & 6u) != 2u)) {
uint t_11v = min(toUint(toInt(x_8v)), ((word0(BUFFERS t_2v + 1u)) - 1u));
uint t_12v = min(toUint(toInt(y_9v)), ((word0(BUFFERS t_2v + 2u)) - 1u));
Color_140 t_13v = texel_146(BUFFERS s_1v, t_2v, t_11v, t_12v);
nearest_10v = t_13v;
}
if ((((word0(BUFFERS t_2v + 12u)) & 2u) == 0u)) {
return nearest_10v;
}
Value_147 t_14v = between_148(x_8v, (word0(BUFFERS t_2v + 1u)), (word0(BUFFERS t_2v + 10u)));
uint left_15v = t_14v.result_0;
uint right_16v = t_14v.result_1;
float across_17v = t_14v.result_2;
Value_147 t_18v = between_148(y_9v, (word0(BUFFERS t_2v + 2u)), (word0(BUFFERS t_2v + 11u)));
uint top_19v = t_18v.result_0;
uint bottom_20v = t_18v.result_1;
float down_21v = t_18v.result_2;
uint t_22v = ((word0(BUFFERS t_2v + 0u)) + (top_19v * (word0(BUFFERS t_2v + 1u))));
uint t_23v = ((word0(BUFFERS t_2v + 0u)) + (bottom_20v * (word0(BUFFERS t_2v + 1u))));
uint above_24v = t_22v;
uint below_25v = t_23v;
uint t_26v = toUint((above_24v + left_15v));
uint t_27v = toUint((above_24v + right_16v));
uint t_28v = toUint((below_25v + left_15v));
uint t_29v = toUint((below_25v + right_16v));
uint t_30v = ((word0(BUFFERS spanOf(word0(BUFFERS s_1v + 16u), word0(BUFFERS s_1v + 16u + 1u)).at + t_26v * 1u)) | (word0(BUFFERS t_2v + 13u)));
uint t_31v = ((word0(BUFFERS spanOf(word0(BUFFERS s_1v + 16u), word0(BUFFERS s_1v + 16u + 1u)).at + t_27v * 1u)) | (word0(BUFFERS t_2v + 13u)));
uint t_32v = ((word0(BUFFERS spanOf(word0(BUFFERS s_1v + 16u), word0(BUFFERS s_1v + 16u + 1u)).at + t_28v * 1u)) | (word0(BUFFERS t_2v + 13u)));
uint t_33v = ((word0(BUFFERS spanOf(word0(BUFFERS s_1v + 16u), word0(BUFFERS s_1v + 16u + 1u)).at + t_29v * 1u)) | (word0(BUFFERS t_2v + 13u)));
uint a_34v = t_30v;
uint b_35v = t_31v;
uint c_36v = t_32v;
uint d_37v = t_33v;
float alpha_38v = (toFloat((a_34v >> 24)) / (2.55000000e+02f));
if ((((((a_34v ^ b_35v) | (a_34v ^ c_36v)) | (a_34v ^ d_37v)) >> 24) != 0u)) {
float t_39v = bilinear_149(toFloat((a_34v >> 24)), toFloat((b_35v >> 24)), toFloat((c_36v >> 24)), toFloat((d_37v >> 24)), across_17v, down_21v);
alpha_38v = (t_39v / (2.55000000e+02f));
}
if ((((word0(BUFFERS t_2v + 12u)) & 4u) != 0u)) {
Color_140 t_40v = zero_145();
t_40v.RGB_0 = nearest_10v.RGB_0;
t_40v.Alpha_1 = alpha_38v;
return t_40v;
}
if ((((word0(BUFFERS t_2v + 12u)) & 1u) != 0u)) {
Color_140 t_41v = zero_145();
Vec_4 t_42v = zero_31();
uint t_43v = toUint((a_34v & 255u));
uint t_44v = toUint((b_35v & 255u));
uint t_45v = toUint((c_36v & 255u));
uint t_46v = toUint((d_37v & 255u));
float t_47v = bilinear_149(fromBits(word0(BUFFERS s_1v + 18u + t_43v * 1u)), fromBits(word0(BUFFERS s_1v + 18u + t_44v * 1u)), fromBits(word0(BUFFERS s_1v + 18u + t_45v * 1u)), fromBits(word0(BUFFERS s_1v + 18u + t_46v * 1u)), across_17v, down_21v);
uint t_48v = toUint(((a_34v >> 8) & 255u));
uint t_49v = toUint(((b_35v >> 8) & 255u));
uint t_50v = toUint(((c_36v >> 8) & 255u));
uint t_51v = toUint(((d_37v >> 8) & 255u));
float t_52v = bilinear_149(fromBits(word0(BUFFERS s_1v + 18u + t_48v * 1u)), fromBits(word0(BUFFERS s_1v + 18u + t_49v * 1u)), fromBits(word0(BUFFERS s_1v + 18u + t_50v * 1u)), fromBits(word0(BUFFERS s_1v + 18u + t_51v * 1u)), across_17v, down_21v);
uint t_53v = toUint(((a_34v >> 16) & 255u));
uint t_54v = toUint(((b_35v >> 16) & 255u));
uint t_55v = toUint(((c_36v >> 16) & 255u));
uint t_56v = toUint(((d_37v >> 16) & 255u));
float t_57v = bilinear_149(fromBits(word0(BUFFERS s_1v + 18u + t_53v * 1u)), fromBits(word0(BUFFERS s_1v + 18u + t_54v * 1u)), fromBits(word0(BUFFERS s_1v + 18u + t_55v * 1u)), fromBits(word0(BUFFERS s_1v + 18u + t_56v * 1u)), across_17v, down_21v);
t_42v.X_0 = t_47v;
t_42v.Y_1 = t_52v;
t_42v.Z_2 = t_57v;
t_41v.RGB_0 = t_42v;
t_41v.Alpha_1 = alpha_38v;
return t_41v;
}
Color_140 t_58v = zero_145();
Vec_4 t_59v = zero_31();
float t_60v = bilinear_149(toFloat((a_34v & 255u)), toFloat((b_35v & 255u)), toFloat((c_36v & 255u)), toFloat((d_37v & 255u)), across_17v, down_21v);
float t_61v = bilinear_149(toFloat(((a_34v >> 8) & 255u)), toFloat(((b_35v >> 8) & 255u)), toFloat(((c_36v >> 8) & 255u)), toFloat(((d_37v >> 8) & 255u)), across_17v, down_21v);
float t_62v = bilinear_149(toFloat(((a_34v >> 16) & 255u)), toFloat(((b_35v >> 16) & 255u)), toFloat(((c_36v >> 16) & 255u)), toFloat(((d_37v >> 16) & 255u)), across_17v, down_21v);
t_59v.X_0 = (t_60v / (2.55000000e+02f));
t_59v.Y_1 = (t_61v / (2.55000000e+02f));
t_59v.Z_2 = (t_62v / (2.55000000e+02f));
t_58v.RGB_0 = t_59v;
t_58v.Alpha_1 = alpha_38v;
return t_58v;
}
FUNCTION Color_140 lookUp_151(TAKES_BUFFERS uint s_1v, uint texture_2v, uint triangle_3v, Vec_7 at_4v) {
uint t_5v = toUint(texture_2v);
uint t_6v = spanOf(word0(BUFFERS s_1v + 14u), word0(BUFFERS s_1v + 14u + 1u)).at + t_5v * 14u;
Vec_7 t_7v = InImage_143(BUFFERS s_1v, t_6v, triangle_3v, at_4v);
Color_140 t_8v = Read_150(BUFFERS s_1v, t_6v, t_7v);
return t_8v;
}
FUNCTION Vec_4 Mul_152(Vec_4 a_1v, Vec_4 b_2v) {
Vec_4 t_3v = zero_31();
t_3v.X_0 = (a_1v.X_0 * b_2v.X_0);
t_3v.Y_1 = (a_1v.Y_1 * b_2v.Y_1);
t_3v.Z_2 = (a_1v.Z_2 * b_2v.Z_2);
return t_3v;
}
FUNCTION Vec_4 Emission_153(TAKES_BUFFERS uint s_1v, uint triangle_2v, Vec_7 at_3v) {
uint t_4v = toUint(triangle_2v);
uint t_5v = spanOf(word0(BUFFERS s_1v + 2u), word0(BUFFERS s_1v + 2u + 1u)).at + t_4v * 4u;
uint t_6v = toUint((word0(BUFFERS t_5v + 3u)));
uint t_7v = spanOf(word0(BUFFERS s_1v + 4u), word0(BUFFERS s_1v + 4u + 1u)).at + t_6v * 30u;
if (((word0(BUFFERS t_7v + 11u)) == 4294967295u)) {
return read_83(BUFFERS t_7v + 4u);
}
Color_140 t_8v = lookUp_151(BUFFERS s_1v, (word0(BUFFERS t_7v + 11u)), t_5v, at_3v);
Color_140 t_9v = t_8v;
Vec_4 t_10v = Mul_152(read_83(BUFFERS t_7v + 4u), t_9v.RGB_0);
return t_10v;
}
FUNCTION Color_140 BaseFrom_154(TAKES_BUFFERS uint s_1v, uint m_2v, uint t_3v, Vec_7 at_4v, Color_140 texel_5v) {
Color_140 t_6v = zero_145();
Vec_4 t_7v = Mul_152(read_83(BUFFERS m_2v + 0u + 0u), texel_5v.RGB_0);
t_6v.RGB_0 = t_7v;
t_6v.Alpha_1 = (fromBits(word0(BUFFERS m_2v + 0u + 3u)) * texel_5v.Alpha_1);
Color_140 base_8v = t_6v;
if ((toInt(spanOf(word0(BUFFERS s_1v + 12u), word0(BUFFERS s_1v + 12u + 1u)).count) > 0)) {
uint t_9v = toUint((word0(BUFFERS t_3v + 0u)));
uint t_10v = toUint((word0(BUFFERS t_3v + 1u)));
uint t_11v = toUint((word0(BUFFERS t_3v + 2u)));
uint t_12v = spanOf(word0(BUFFERS s_1v + 12u), word0(BUFFERS s_1v + 12u + 1u)).at + t_9v * 4u;
uint t_13v = spanOf(word0(BUFFERS s_1v + 12u), word0(BUFFERS s_1v + 12u + 1u)).at + t_10v * 4u;
uint t_14v = spanOf(word0(BUFFERS s_1v + 12u), word0(BUFFERS s_1v + 12u + 1u)).at + t_11v * 4u;
uint t_15v = t_12v;
uint t_16v = t_13v;
uint t_17v = t_14v;
Color_140 t_18v = zero_145();
Vec_4 t_19v = Blend_91(read_83(BUFFERS t_15v + 0u), read_83(BUFFERS t_16v + 0u), read_83(BUFFERS t_17v + 0u), at_4v);
Vec_4 t_20v = Mul_152(base_8v.RGB_0, t_19v);
t_18v.RGB_0 = t_20v;
t_18v.Alpha_1 = (base_8v.Alpha_1 * ((fromBits(word0(BUFFERS t_15v + 3u)) + ((fromBits(word0(BUFFERS t_16v + 3u)) - fromBits(word0(BUFFERS t_15v + 3u))) * at_4v.X_0)) + ((fromBits(word0(BUFFERS t_17v + 3u)) - fromBits(word0(BUFFERS t_15v + 3u))) * at_4v.Y_1)));
base_8v = t_18v;
}
bool t_21v = false;
{
t_21v = (true == (((word0(BUFFERS m_2v + 9u)) & 8u) != 0u));
}
if (t_21v) {
} else {
bool t_22v = false;
{
bool t_23v = (((word0(BUFFERS m_2v + 9u)) & 4u) != 0u);
if (t_23v) {
t_23v = (base_8v.Alpha_1 < fromBits(word0(BUFFERS m_2v + 8u)));
}
t_22v = (true == t_23v);
}
if (t_22v) {
base_8v.Alpha_1 = (0.00000000e+00f);
} else {
base_8v.Alpha_1 = (1.00000000e+00f);
}
}
return base_8v;
}
FUNCTION Color_140 Base_155(TAKES_BUFFERS uint s_1v, uint triangle_2v, Vec_7 at_3v) {
uint t_4v = toUint(triangle_2v);
uint t_5v = spanOf(word0(BUFFERS s_1v + 2u), word0(BUFFERS s_1v + 2u + 1u)).at + t_4v * 4u;
uint t_6v = toUint((word0(BUFFERS t_5v + 3u)));
uint t_7v = spanOf(word0(BUFFERS s_1v + 4u), word0(BUFFERS s_1v + 4u + 1u)).at + t_6v * 30u;
Color_140 t_8v = zero_145();
Vec_4 t_9v = Grey_104((1.00000000e+00f));
t_8v.RGB_0 = t_9v;
t_8v.Alpha_1 = (1.00000000e+00f);
Color_140 texel_10v = t_8v;
if (((word0(BUFFERS t_7v + 10u)) != 4294967295u)) {
Color_140 t_11v = lookUp_151(BUFFERS s_1v, (word0(BUFFERS t_7v + 10u)), t_5v, at_3v);
texel_10v = t_11v;
}
Color_140 t_12v = BaseFrom_154(BUFFERS s_1v, t_7v, t_5v, at_3v, texel_10v);
return t_12v;
}
FUNCTION float perSteradian_156(float density_1v, float distance_2v, float cosine_3v) {
float t_4v = Abs(cosine_3v);
return (((density_1v * distance_2v) * distance_2v) / (t_4v + (9.99999972e-10f)));
}
FUNCTION Value_121 sampleGlow_157(TAKES_BUFFERS uint s_1v, uint triangle_2v, float chance_3v, READS(Surface_8) surface_4v, Vec_7 at_5v, CHANGES(Ray_9) shadow_6v) {
Vec_4 radiance_7v = zero_31();
float density_8v = (0.00000000e+00f);
sight_136 view_9v = zero_137();
aimAt_138(BUFFERS s_1v, triangle_2v, at_5v, ADDRESS(AT(surface_4v)), ADDRESS(AT(shadow_6v)), ADDRESS(view_9v));
uint t_10v = MaterialOf_131(BUFFERS s_1v, triangle_2v);
uint t_11v = t_10v;
bool t_12v = (view_9v.cosine_2 == (0.00000000e+00f));
if (!t_12v) {
uint t_13v = bitsOf(view_9v.cosine_2);
bool t_14v = Shows_139(BUFFERS t_11v, (t_13v >> 31));
t_12v = (!t_14v);
}
if (t_12v) {
Vec_4 t_15v = zero_31();
Value_121 results_16v;
results_16v.result_0 = t_15v;
results_16v.result_1 = (-1.00000000e+00f);
return results_16v;
}
Vec_4 t_17v = Emission_153(BUFFERS s_1v, triangle_2v, at_5v);
radiance_7v = t_17v;
if ((((word0(BUFFERS t_11v + 9u)) & 60u) != 0u)) {
Color_140 t_18v = Base_155(BUFFERS s_1v, triangle_2v, at_5v);
Color_140 t_19v = t_18v;
Vec_4 t_20v = Scale_32(radiance_7v, t_19v.Alpha_1);
radiance_7v = t_20v;
}
float t_21v = perSteradian_156((chance_3v / view_9v.area_3), view_9v.distance_1, view_9v.cosine_2);
Value_121 results_22v;
results_22v.result_0 = radiance_7v;
results_22v.result_1 = t_21v;
return results_22v;
}
FUNCTION uint patchAmong_158(TAKES_BUFFERS Span patches_1v, float u_2v) {
int at_3v = 0;
int left_4v = toInt(patches_1v.count);
for (;;) {
if (!(left_4v > 1)) break;
uint t_5v = toUint(toInt((toUint(toInt((toUint(at_3v) + toUint((left_4v / 2))))) - toUint(1))));
if ((u_2v >= fromBits(word0(BUFFERS patches_1v.at + t_5v * 10u + 9u)))) {
at_3v = toInt((toUint(at_3v) + toUint((left_4v / 2))));
}
left_4v = toInt((toUint(left_4v) - toUint((left_4v / 2))));
}
uint t_6v = toUint(at_3v);
return patches_1v.at + t_6v * 10u;
}
FUNCTION Vec_7 Point_159(TAKES_BUFFERS uint p_1v, float u_2v, float v_3v) {
Vec_7 t_4v = zero_41();
float t_5v = saturate_77(((u_2v - fromBits(word0(BUFFERS p_1v + 8u))) / ((fromBits(word0(BUFFERS p_1v + 9u)) - fromBits(word0(BUFFERS p_1v + 8u))) + (2.00000001e-38f))));
t_4v.X_0 = t_5v;
t_4v.Y_1 = v_3v;
Vec_7 at_6v = t_4v;
if (((word0(BUFFERS p_1v + 7u)) == 0u)) {
Vec_7 t_7v = InTriangle_78(at_6v.X_0, v_3v);
at_6v = t_7v;
}
Vec_7 t_8v = zero_41();
t_8v.X_0 = ((fromBits(word0(BUFFERS p_1v + 1u + 0u)) + (fromBits(word0(BUFFERS p_1v + 3u + 0u)) * at_6v.X_0)) + (fromBits(word0(BUFFERS p_1v + 5u + 0u)) * at_6v.Y_1));
t_8v.Y_1 = ((fromBits(word0(BUFFERS p_1v + 1u + 1u)) + (fromBits(word0(BUFFERS p_1v + 3u + 1u)) * at_6v.X_0)) + (fromBits(word0(BUFFERS p_1v + 5u + 1u)) * at_6v.Y_1));
return t_8v;
}
FUNCTION Lobe_14 zero_160(NOTHING) { Lobe_14 v; v.Normal_0.X_0 = (0.00000000e+00f); v.Normal_0.Y_1 = (0.00000000e+00f); v.Normal_0.Z_2 = (0.00000000e+00f); v.View_1.X_0 = (0.00000000e+00f); v.View_1.Y_1 = (0.00000000e+00f); v.View_1.Z_2 = (0.00000000e+00f); v.Cosine_2 = (0.00000000e+00f); v.Roughness_3 = (0.00000000e+00f); v.Body_4 = (0.00000000e+00f); v.metallic_5 = (0.00000000e+00f); v.spread_6 = (0.00000000e+00f); v.spreadTint_7.X_0 = (0.00000000e+00f); v.spreadTint_7.Y_1 = (0.00000000e+00f); v.spreadTint_7.Z_2 = (0.00000000e+00f); v.facing_8.X_0 = (0.00000000e+00f); v.facing_8.Y_1 = (0.00000000e+00f); v.facing_8.Z_2 = (0.00000000e+00f); v.grazing_9 = (0.00000000e+00f); return v; }
struct Sheen_161 { float Metallic_0; float Roughness_1; Vec_4 Facing_2; float Grazing_3; }; NAME_TYPE(Sheen_161)
FUNCTION Sheen_161 zero_162(NOTHING) { Sheen_161 v; v.Metallic_0 = (0.00000000e+00f); v.Roughness_1 = (0.00000000e+00f); v.Facing_2.X_0 = (0.00000000e+00f); v.Facing_2.Y_1 = (0.00000000e+00f); v.Facing_2.Z_2 = (0.00000000e+00f); v.Grazing_3 = (0.00000000e+00f); return v; }
FUNCTION Vec_4 Min_163(Vec_4 a_1v, Vec_4 b_2v) {
Vec_4 t_3v = zero_31();
float t_4v = minFloat(a_1v.X_0, b_2v.X_0);
float t_5v = minFloat(a_1v.Y_1, b_2v.Y_1);
float t_6v = minFloat(a_1v.Z_2, b_2v.Z_2);
t_3v.X_0 = t_4v;
t_3v.Y_1 = t_5v;
t_3v.Z_2 = t_6v;
return t_3v;
}
FUNCTION Vec_4 Facing_164(TAKES_BUFFERS uint m_1v, Vec_4 tint_2v) {
float ratio_3v = ((fromBits(word0(BUFFERS m_1v + 6u)) - (1.00000000e+00f)) / (fromBits(word0(BUFFERS m_1v + 6u)) + (1.00000000e+00f)));
Vec_4 t_4v = Mul_152(read_83(BUFFERS m_1v + 3u), tint_2v);
Vec_4 t_5v = t_4v;
Vec_4 t_6v = Scale_32(t_5v, (ratio_3v * ratio_3v));
Vec_4 t_7v = t_6v;
Vec_4 t_8v = Grey_104((1.00000000e+00f));
Vec_4 t_9v = Min_163(t_7v, t_8v);
return t_9v;
}
FUNCTION void SheenAt_165(TAKES_BUFFERS uint s_1v, uint triangle_2v, Vec_7 at_3v, CHANGES(Sheen_161) sheen_4v) {
uint t_5v = toUint(triangle_2v);
uint t_6v = spanOf(word0(BUFFERS s_1v + 2u), word0(BUFFERS s_1v + 2u + 1u)).at + t_5v * 4u;
uint t_7v = toUint((word0(BUFFERS t_6v + 3u)));
uint t_8v = spanOf(word0(BUFFERS s_1v + 4u), word0(BUFFERS s_1v + 4u + 1u)).at + t_7v * 30u + 13u;
float t_9v = fromBits(word0(BUFFERS t_8v + 0u));
float t_10v = fromBits(word0(BUFFERS t_8v + 1u));
float t_11v = fromBits(word0(BUFFERS t_8v + 2u));
AT(sheen_4v).Metallic_0 = t_9v;
AT(sheen_4v).Roughness_1 = t_10v;
AT(sheen_4v).Grazing_3 = t_11v;
if (((word0(BUFFERS t_8v + 13u)) != 4294967295u)) {
Color_140 t_12v = lookUp_151(BUFFERS s_1v, (word0(BUFFERS t_8v + 13u)), t_6v, at_3v);
Color_140 t_13v = t_12v;
Vec_4 texel_14v = t_13v.RGB_0;
float t_15v = (fromBits(word0(BUFFERS t_8v + 0u)) * texel_14v.Z_2);
float t_16v = (fromBits(word0(BUFFERS t_8v + 1u)) * texel_14v.Y_1);
AT(sheen_4v).Metallic_0 = t_15v;
AT(sheen_4v).Roughness_1 = t_16v;
}
if (((word0(BUFFERS t_8v + 14u)) != 4294967295u)) {
Color_140 t_17v = lookUp_151(BUFFERS s_1v, (word0(BUFFERS t_8v + 14u)), t_6v, at_3v);
Color_140 t_18v = t_17v;
AT(sheen_4v).Grazing_3 = (AT(sheen_4v).Grazing_3 * t_18v.Alpha_1);
}
Vec_4 t_19v = Grey_104((1.00000000e+00f));
Vec_4 tint_20v = t_19v;
if (((word0(BUFFERS t_8v + 15u)) != 4294967295u)) {
Color_140 t_21v = lookUp_151(BUFFERS s_1v, (word0(BUFFERS t_8v + 15u)), t_6v, at_3v);
Color_140 t_22v = t_21v;
tint_20v = t_22v.RGB_0;
}
Vec_4 t_23v = Facing_164(BUFFERS t_8v, tint_20v);
Vec_4 t_24v = t_23v;
Vec_4 t_25v = Scale_32(t_24v, AT(sheen_4v).Grazing_3);
AT(sheen_4v).Facing_2 = t_25v;
}
struct Albedo_166 { float Facing_0; float Grazing_1; }; NAME_TYPE(Albedo_166)
FUNCTION Albedo_166 read_167(TAKES_BUFFERS uint at) { Albedo_166 v; Quad q; v.Facing_0 = fromBits(word0(BUFFERS at + 0u)); v.Grazing_1 = fromBits(word0(BUFFERS at + 1u)); return v; }
FUNCTION Albedo_166 zero_168(NOTHING) { Albedo_166 v; v.Facing_0 = (0.00000000e+00f); v.Grazing_1 = (0.00000000e+00f); return v; }
FUNCTION Albedo_166 readAlbedo_169(TAKES_BUFFERS uint s_1v, uint column_2v, float across_3v, float roughness_4v) {
float t_5v = Smaller_27(roughness_4v, (9.99999940e-01f));
float row_6v = (t_5v * (3.20000000e+01f));
uint t_7v = ((toUint(toInt(row_6v)) * 34u) + column_2v);
float t_8v = (row_6v - toFloat(toInt(row_6v)));
uint first_9v = t_7v;
float down_10v = t_8v;
uint t_11v = toUint(first_9v);
uint t_12v = toUint((first_9v + 1u));
uint t_13v = toUint((first_9v + 34u));
uint t_14v = toUint(((first_9v + 34u) + 1u));
Albedo_166 t_15v = read_167(BUFFERS spanOf(word0(BUFFERS s_1v + 6u), ((FEATURES & 2u) != 0u ? word0(BUFFERS s_1v + 6u + 1u) : 0u)).at + t_11v * 2u);
Albedo_166 t_16v = read_167(BUFFERS spanOf(word0(BUFFERS s_1v + 6u), ((FEATURES & 2u) != 0u ? word0(BUFFERS s_1v + 6u + 1u) : 0u)).at + t_12v * 2u);
Albedo_166 t_17v = read_167(BUFFERS spanOf(word0(BUFFERS s_1v + 6u), ((FEATURES & 2u) != 0u ? word0(BUFFERS s_1v + 6u + 1u) : 0u)).at + t_13v * 2u);
Albedo_166 t_18v = read_167(BUFFERS spanOf(word0(BUFFERS s_1v + 6u), ((FEATURES & 2u) != 0u ? word0(BUFFERS s_1v + 6u + 1u) : 0u)).at + t_14v * 2u);
Albedo_166 a_19v = t_15v;
Albedo_166 b_20v = t_16v;
Albedo_166 c_21v = t_17v;
Albedo_166 d_22v = t_18v;
Albedo_166 t_23v = zero_168();
float t_24v = bilinear_149(a_19v.Facing_0, b_20v.Facing_0, c_21v.Facing_0, d_22v.Facing_0, across_3v, down_10v);
float t_25v = bilinear_149(a_19v.Grazing_1, b_20v.Grazing_1, c_21v.Grazing_1, d_22v.Grazing_1, across_3v, down_10v);
t_23v.Facing_0 = t_24v;
t_23v.Grazing_1 = t_25v;
return t_23v;
}
FUNCTION Albedo_166 albedoAt_170(TAKES_BUFFERS uint s_1v, float cosine_2v, float roughness_3v) {
float t_4v = positive_76(cosine_2v);
float t_5v = Sqrt(t_4v);
float t_6v = Smaller_27(t_5v, (9.99999940e-01f));
float column_7v = (t_6v * (3.20000000e+01f));
Albedo_166 t_8v = readAlbedo_169(BUFFERS s_1v, toUint(toInt(column_7v)), (column_7v - toFloat(toInt(column_7v))), roughness_3v);
return t_8v;
}
FUNCTION float pastCoat_171(READS(Lobe_14) l_1v, Albedo_166 albedo_2v) {
float t_3v = Largest_26(AT(l_1v).facing_8);
float t_4v = positive_76((((1.00000000e+00f) - (t_3v * albedo_2v.Facing_0)) - (AT(l_1v).grazing_9 * albedo_2v.Grazing_1)));
return t_4v;
}
FUNCTION float lost_172(Albedo_166 a_1v) {
float t_2v = positive_76((((1.00000000e+00f) - a_1v.Facing_0) - a_1v.Grazing_1));
return t_2v;
}
FUNCTION void readSheen_173(TAKES_BUFFERS uint s_1v, uint triangle_2v, Vec_7 at_3v, float cosine_4v, CHANGES(Lobe_14) l_5v) {
Sheen_161 sheen_6v = zero_162();
SheenAt_165(BUFFERS s_1v, triangle_2v, at_3v, ADDRESS(sheen_6v));
if ((sheen_6v.Roughness_1 < (5.00000007e-02f))) {
sheen_6v.Roughness_1 = (0.00000000e+00f);
}
float t_7v = cosine_4v;
float t_8v = sheen_6v.Roughness_1;
float t_9v = sheen_6v.Metallic_0;
Vec_4 t_10v = sheen_6v.Facing_2;
float t_11v = sheen_6v.Grazing_3;
AT(l_5v).Cosine_2 = t_7v;
AT(l_5v).Roughness_3 = t_8v;
AT(l_5v).metallic_5 = t_9v;
AT(l_5v).facing_8 = t_10v;
AT(l_5v).grazing_9 = t_11v;
Albedo_166 t_12v = albedoAt_170(BUFFERS s_1v, cosine_4v, sheen_6v.Roughness_1);
Albedo_166 albedo_13v = t_12v;
float t_14v = pastCoat_171(ADDRESS(AT(l_5v)), albedo_13v);
float t_15v = lost_172(albedo_13v);
float t_16v = (((1.00000000e+00f) - sheen_6v.Metallic_0) * t_14v);
float t_17v = (sheen_6v.Metallic_0 * t_15v);
AT(l_5v).Body_4 = t_16v;
AT(l_5v).spread_6 = t_17v;
}
FUNCTION void lobeAt_174(TAKES_BUFFERS uint s_1v, uint triangle_2v, Vec_7 at_3v, Vec_4 direction_4v, CHANGES(Lobe_14) l_5v) {
uint t_6v = toUint(triangle_2v);
uint t_7v = spanOf(word0(BUFFERS s_1v + 2u), word0(BUFFERS s_1v + 2u + 1u)).at + t_6v * 4u;
uint t_8v = toUint((word0(BUFFERS t_7v + 0u)));
uint t_9v = toUint((word0(BUFFERS t_7v + 1u)));
uint t_10v = toUint((word0(BUFFERS t_7v + 2u)));
uint t_11v = spanOf(word0(BUFFERS s_1v + 0u), word0(BUFFERS s_1v + 0u + 1u)).at + t_8v * 6u;
uint t_12v = spanOf(word0(BUFFERS s_1v + 0u), word0(BUFFERS s_1v + 0u + 1u)).at + t_9v * 6u;
uint t_13v = spanOf(word0(BUFFERS s_1v + 0u), word0(BUFFERS s_1v + 0u + 1u)).at + t_10v * 6u;
uint t_14v = t_11v;
uint t_15v = t_12v;
uint t_16v = t_13v;
Vec_4 t_17v = Blend_91(read_83(BUFFERS t_14v + 3u), read_83(BUFFERS t_15v + 3u), read_83(BUFFERS t_16v + 3u), at_3v);
Vec_4 normal_18v = t_17v;
float t_19v = Dot_37(normal_18v, normal_18v);
if ((t_19v < (9.99999996e-13f))) {
Vec_4 t_20v = Sub_85(read_83(BUFFERS t_15v + 0u), read_83(BUFFERS t_14v + 0u));
Vec_4 t_21v = t_20v;
Vec_4 t_22v = Sub_85(read_83(BUFFERS t_16v + 0u), read_83(BUFFERS t_14v + 0u));
Vec_4 t_23v = Cross_36(t_21v, t_22v);
normal_18v = t_23v;
}
Vec_4 t_24v = Unit_38(normal_18v);
normal_18v = t_24v;
float t_25v = Dot_37(normal_18v, direction_4v);
float along_26v = t_25v;
uint t_27v = bitsOf((1.00000000e+00f));
uint t_28v = bitsOf(along_26v);
float t_29v = fromBits((t_27v | ((~t_28v) & 2147483648u)));
Vec_4 t_30v = Scale_32(normal_18v, t_29v);
Vec_4 t_31v = Scale_32(direction_4v, (-1.00000000e+00f));
Vec_4 t_32v = t_30v;
Vec_4 t_33v = t_31v;
AT(l_5v).Normal_0 = t_32v;
AT(l_5v).View_1 = t_33v;
float t_34v = Abs(along_26v);
float t_35v = Larger_75(t_34v, (9.99999975e-05f));
readSheen_173(BUFFERS s_1v, triangle_2v, at_3v, t_35v, ADDRESS(AT(l_5v)));
}
FUNCTION Value_121 sampleCell_175(TAKES_BUFFERS uint s_1v, uint lamp_2v, float chance_3v, READS(Surface_8) surface_4v, Vec_7 random_5v, CHANGES(Ray_9) shadow_6v) {
Vec_4 radiance_7v = zero_31();
float density_8v = (0.00000000e+00f);
uint t_9v = toUint((word0(BUFFERS lamp_2v + 3u)));
uint t_10v = toUint((word0(BUFFERS lamp_2v + 4u)));
uint t_11v = patchAmong_158(BUFFERS spanOf(spanOf(spanOf(word0(BUFFERS s_1v + 294u), word0(BUFFERS s_1v + 294u + 1u)).at + t_9v * 10u, spanOf(word0(BUFFERS s_1v + 294u), word0(BUFFERS s_1v + 294u + 1u)).count - t_9v).at + 0u * 10u, t_10v - 0u), random_5v.X_0);
uint t_12v = t_11v;
sight_136 view_13v = zero_137();
Vec_7 t_14v = Point_159(BUFFERS t_12v, random_5v.X_0, random_5v.Y_1);
Vec_7 at_15v = t_14v;
aimAt_138(BUFFERS s_1v, ((word0(BUFFERS t_12v + 0u)) / 2u), at_15v, ADDRESS(AT(surface_4v)), ADDRESS(AT(shadow_6v)), ADDRESS(view_13v));
bool t_16v = (view_13v.cosine_2 == (0.00000000e+00f));
if (!t_16v) {
uint t_17v = bitsOf(view_13v.cosine_2);
t_16v = ((t_17v >> 31) != ((word0(BUFFERS t_12v + 0u)) & 1u));
}
if (t_16v) {
Vec_4 t_18v = zero_31();
Value_121 results_19v;
results_19v.result_0 = t_18v;
results_19v.result_1 = (-1.00000000e+00f);
return results_19v;
}
radiance_7v = read_83(BUFFERS lamp_2v + 14u);
bool t_20v = Glossy_22(BUFFERS s_1v);
if (t_20v) {
Lobe_14 lobe_21v = zero_160();
lobeAt_174(BUFFERS s_1v, ((word0(BUFFERS t_12v + 0u)) / 2u), at_15v, view_13v.direction_0, ADDRESS(lobe_21v));
Vec_4 t_22v = Scale_32(radiance_7v, lobe_21v.Body_4);
radiance_7v = t_22v;
}
float t_23v = perSteradian_156((chance_3v / fromBits(word0(BUFFERS lamp_2v + 5u))), view_13v.distance_1, view_13v.cosine_2);
Value_121 results_24v;
results_24v.result_0 = radiance_7v;
results_24v.result_1 = t_23v;
return results_24v;
}
struct Value_176 { float result_0; float result_1; }; NAME_TYPE(Value_176)
struct Value_177 { Vec_7 result_0; float result_1; }; NAME_TYPE(Value_177)
FUNCTION float turnOf_178(float x_1v, float y_2v) {
float t_3v = Abs(x_1v);
float t_4v = Abs(y_2v);
float t_5v = t_3v;
float t_6v = t_4v;
float width_7v = t_5v;
float height_8v = t_6v;
float t_9v = Smaller_27(width_7v, height_8v);
float t_10v = Larger_75(width_7v, height_8v);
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
FUNCTION float cornerTurns_179(float x_1v, float y_2v) {
float t_3v = Sqrt((((1.00000000e+00f) + (x_1v * x_1v)) + (y_2v * y_2v)));
float t_4v = turnOf_178(t_3v, (x_1v * y_2v));
return t_4v;
}
FUNCTION Value_177 bySolidAngle_180(TAKES_BUFFERS uint h_1v, Vec_7 middle_2v, float height_3v, Vec_7 random_4v) {
Vec_7 at_5v = zero_41();
float solidAngle_6v = (0.00000000e+00f);
float t_7v = ((middle_2v.X_0 - fromBits(word0(BUFFERS h_1v + 4u + 0u))) / height_3v);
float t_8v = ((middle_2v.X_0 + fromBits(word0(BUFFERS h_1v + 4u + 0u))) / height_3v);
float left_9v = t_7v;
float right_10v = t_8v;
float t_11v = ((middle_2v.Y_1 - fromBits(word0(BUFFERS h_1v + 4u + 1u))) / height_3v);
float t_12v = ((middle_2v.Y_1 + fromBits(word0(BUFFERS h_1v + 4u + 1u))) / height_3v);
float low_13v = t_11v;
float high_14v = t_12v;
float t_15v = Abs(left_9v);
float t_16v = Abs(right_10v);
float t_17v = Abs(low_13v);
float t_18v = Abs(high_14v);
float t_19v = Larger_75((t_15v + t_16v), (t_17v + t_18v));
if ((t_19v > (1.00000000e+06f))) {
Vec_7 t_20v = zero_41();
Value_177 results_21v;
results_21v.result_0 = t_20v;
results_21v.result_1 = (0.00000000e+00f);
return results_21v;
}
float t_22v = cornerTurns_179(left_9v, high_14v);
float t_23v = cornerTurns_179(left_9v, low_13v);
float start_24v = (t_22v - t_23v);
float t_25v = cornerTurns_179(right_10v, high_14v);
float t_26v = cornerTurns_179(right_10v, low_13v);
float turns_27v = ((t_25v - t_26v) - start_24v);
if ((turns_27v < (1.99999995e-04f))) {
Vec_7 t_28v = zero_41();
Value_177 results_29v;
results_29v.result_0 = t_28v;
results_29v.result_1 = (0.00000000e+00f);
return results_29v;
}
float wanted_30v = (start_24v + (turns_27v * random_4v.X_0));
float t_31v = Abs(wanted_30v);
Vec_7 t_32v = onCircle_42(t_31v);
Vec_7 angle_33v = t_32v;
float t_34v = Sqrt(((1.00000000e+00f) + (low_13v * low_13v)));
float lowCosine_35v = ((1.00000000e+00f) / t_34v);
float t_36v = Sqrt(((1.00000000e+00f) + (high_14v * high_14v)));
float t_37v = ((high_14v / t_36v) - ((low_13v * lowCosine_35v) * angle_33v.X_0));
float t_38v = (lowCosine_35v * angle_33v.Y_1);
float lean_39v = t_37v;
float flat_40v = t_38v;
float t_41v = Abs(angle_33v.Y_1);
float t_42v = Larger_75(((lean_39v - flat_40v) * (lean_39v + flat_40v)), (9.99999968e-21f));
float t_43v = Sqrt(t_42v);
float x_44v = (t_41v / t_43v);
uint t_45v = bitsOf(x_44v);
uint t_46v = bitsOf(wanted_30v);
float t_47v = fromBits((t_45v | (t_46v & 2147483648u)));
float t_48v = maxFloat(t_47v, left_9v);
float t_49v = minFloat(t_48v, right_10v);
x_44v = t_49v;
at_5v.X_0 = ((x_44v * height_3v) - middle_2v.X_0);
float squared_50v = ((1.00000000e+00f) + (x_44v * x_44v));
float t_51v = Sqrt((squared_50v + (low_13v * low_13v)));
float t_52v = Sqrt((squared_50v + (high_14v * high_14v)));
float t_53v = (low_13v / t_51v);
float t_54v = (high_14v / t_52v);
float lowSine_55v = t_53v;
float highSine_56v = t_54v;
solidAngle_6v = ((6.28318548e+00f) * turns_27v);
if (((word0(BUFFERS h_1v + 0u)) == 2u)) {
float t_57v = Larger_75(((fromBits(word0(BUFFERS h_1v + 4u + 0u)) * fromBits(word0(BUFFERS h_1v + 4u + 0u))) - (at_5v.X_0 * at_5v.X_0)), (((9.99999997e-07f) * fromBits(word0(BUFFERS h_1v + 4u + 0u))) * fromBits(word0(BUFFERS h_1v + 4u + 0u))));
float t_58v = Sqrt(t_57v);
float t_59v = t_58v;
float t_60v = (highSine_56v - lowSine_55v);
float chord_61v = t_59v;
float whole_62v = t_60v;
float t_63v = ((middle_2v.Y_1 - chord_61v) / height_3v);
float t_64v = ((middle_2v.Y_1 + chord_61v) / height_3v);
low_13v = t_63v;
high_14v = t_64v;
float t_65v = Sqrt((squared_50v + (low_13v * low_13v)));
float t_66v = Sqrt((squared_50v + (high_14v * high_14v)));
float t_67v = (low_13v / t_65v);
float t_68v = (high_14v / t_66v);
lowSine_55v = t_67v;
highSine_56v = t_68v;
solidAngle_6v = (solidAngle_6v * ((highSine_56v - lowSine_55v) / (whole_62v + (2.00000001e-38f))));
}
float sine_69v = (lowSine_55v + ((highSine_56v - lowSine_55v) * random_4v.Y_1));
float t_70v = Larger_75(((1.00000000e+00f) - (sine_69v * sine_69v)), (9.99999996e-13f));
float t_71v = Sqrt((squared_50v / t_70v));
float t_72v = maxFloat((sine_69v * t_71v), low_13v);
float t_73v = minFloat(t_72v, high_14v);
at_5v.Y_1 = ((t_73v * height_3v) - middle_2v.Y_1);
Value_177 results_74v;
results_74v.result_0 = at_5v;
results_74v.result_1 = solidAngle_6v;
return results_74v;
}
FUNCTION Value_177 byArea_181(TAKES_BUFFERS uint h_1v, Vec_7 random_2v) {
Vec_7 at_3v = zero_41();
float area_4v = (0.00000000e+00f);
if (((word0(BUFFERS h_1v + 0u)) == 2u)) {
Vec_7 t_5v = onCircle_42(random_2v.Y_1);
float t_6v = Sqrt(random_2v.X_0);
Vec_7 t_7v = t_5v;
float t_8v = (fromBits(word0(BUFFERS h_1v + 4u + 0u)) * t_6v);
Vec_7 around_9v = t_7v;
float radius_10v = t_8v;
Vec_7 t_11v = zero_41();
t_11v.X_0 = (around_9v.X_0 * radius_10v);
t_11v.Y_1 = (around_9v.Y_1 * radius_10v);
Value_177 results_12v;
results_12v.result_0 = t_11v;
results_12v.result_1 = (((3.14159274e+00f) * fromBits(word0(BUFFERS h_1v + 4u + 0u))) * fromBits(word0(BUFFERS h_1v + 4u + 0u)));
return results_12v;
}
Vec_7 t_13v = zero_41();
t_13v.X_0 = (fromBits(word0(BUFFERS h_1v + 4u + 0u)) * (((2.00000000e+00f) * random_2v.X_0) - (1.00000000e+00f)));
t_13v.Y_1 = (fromBits(word0(BUFFERS h_1v + 4u + 1u)) * (((2.00000000e+00f) * random_2v.Y_1) - (1.00000000e+00f)));
Value_177 results_14v;
results_14v.result_0 = t_13v;
results_14v.result_1 = (((4.00000000e+00f) * fromBits(word0(BUFFERS h_1v + 4u + 0u))) * fromBits(word0(BUFFERS h_1v + 4u + 1u)));
return results_14v;
}
FUNCTION Value_176 aimAtPanel_182(TAKES_BUFFERS uint h_1v, uint lamp_2v, READS(Surface_8) surface_3v, Vec_7 random_4v, CHANGES(Ray_9) shadow_5v) {
float solidAngle_6v = (0.00000000e+00f);
float distance_7v = (0.00000000e+00f);
Vec_4 t_8v = Sub_85(read_83(BUFFERS lamp_2v + 8u), AT(surface_3v).Origin_0);
Vec_4 toMiddle_9v = t_8v;
float t_10v = Dot_37(toMiddle_9v, read_83(BUFFERS lamp_2v + 11u));
float height_11v = (-t_10v);
if ((height_11v <= (9.99999996e-13f))) {
Value_176 results_12v;
results_12v.result_0 = (0.00000000e+00f);
results_12v.result_1 = (0.00000000e+00f);
return results_12v;
}
Vec_4 across_13v = read_83(BUFFERS h_1v + 1u);
Vec_4 t_14v = AddScaled_43(toMiddle_9v, read_83(BUFFERS lamp_2v + 11u), height_11v);
Vec_4 aside_15v = t_14v;
bool t_16v = ((word0(BUFFERS h_1v + 0u)) == 2u);
if (t_16v) {
float t_17v = Dot_37(aside_15v, aside_15v);
float t_18v = Dot_37(toMiddle_9v, toMiddle_9v);
t_16v = (t_17v > ((9.99999975e-05f) * t_18v));
}
if (t_16v) {
Vec_4 t_19v = Unit_38(aside_15v);
across_13v = t_19v;
}
Vec_4 t_20v = Cross_36(read_83(BUFFERS lamp_2v + 11u), across_13v);
Vec_4 along_21v = t_20v;
Vec_7 t_22v = zero_41();
float t_23v = Dot_37(toMiddle_9v, across_13v);
float t_24v = Dot_37(toMiddle_9v, along_21v);
t_22v.X_0 = t_23v;
t_22v.Y_1 = t_24v;
Vec_7 middle_25v = t_22v;
Vec_7 at_26v = zero_41();
float t_27v = Dot_37(toMiddle_9v, toMiddle_9v);
if ((t_27v < ((2.50000000e+01f) * ((fromBits(word0(BUFFERS h_1v + 4u + 0u)) * fromBits(word0(BUFFERS h_1v + 4u + 0u))) + (fromBits(word0(BUFFERS h_1v + 4u + 1u)) * fromBits(word0(BUFFERS h_1v + 4u + 1u))))))) {
Value_177 t_28v = bySolidAngle_180(BUFFERS h_1v, middle_25v, height_11v, random_4v);
at_26v = t_28v.result_0;
solidAngle_6v = t_28v.result_1;
}
float area_29v = (0.00000000e+00f);
if ((solidAngle_6v == (0.00000000e+00f))) {
Value_177 t_30v = byArea_181(BUFFERS h_1v, random_4v);
at_26v = t_30v.result_0;
area_29v = t_30v.result_1;
}
Vec_4 t_31v = AddScaled_43(toMiddle_9v, across_13v, at_26v.X_0);
Vec_4 t_32v = t_31v;
Vec_4 t_33v = AddScaled_43(t_32v, along_21v, at_26v.Y_1);
Vec_4 toPoint_34v = t_33v;
float t_35v = Dot_37(toPoint_34v, toPoint_34v);
float t_36v = Sqrt((t_35v + (2.00000001e-38f)));
distance_7v = t_36v;
Vec_4 t_37v = Abs_86(read_83(BUFFERS lamp_2v + 8u));
Vec_4 t_38v = t_37v;
float t_39v = Largest_26(t_38v);
float stray_40v = (((1.52587891e-05f) * (t_39v + distance_7v)) / height_11v);
Vec_4 t_41v = Scale_32(toPoint_34v, ((1.00000000e+00f) / distance_7v));
float t_42v = Smaller_27(stray_40v, (1.56250000e-02f));
Leave_46(ADDRESS(AT(surface_3v)), t_41v, (distance_7v * ((1.00000000e+00f) - t_42v)), ADDRESS(AT(shadow_5v)));
Value_176 results_43v;
results_43v.result_0 = (solidAngle_6v + ((area_29v / (distance_7v * distance_7v)) * (height_11v / distance_7v)));
results_43v.result_1 = distance_7v;
return results_43v;
}
FUNCTION float Response_183(READS(Surface_8) p_1v, Vec_4 direction_2v) {
float t_3v = Dot_37(direction_2v, AT(p_1v).Plane_2);
float t_4v = Dot_37(direction_2v, AT(p_1v).Normal_1);
float t_5v = t_3v;
float t_6v = t_4v;
float rise_7v = t_5v;
float cosine_8v = t_6v;
if ((rise_7v <= (0.00000000e+00f))) {
return AT(p_1v).Round_5;
}
float t_9v = positive_76(cosine_8v);
float t_10v = Dot_37(AT(p_1v).Normal_1, AT(p_1v).Plane_2);
float t_11v = positive_76((cosine_8v - (((2.00000000e+00f) * rise_7v) * t_10v)));
return (t_9v + t_11v);
}
FUNCTION float shadeBetween_184(float response_1v, float cosine_2v, float density_3v) {
float t_4v = saturate_77(((density_3v - (2.00000000e+00f)) * (1.66666672e-01f)));
return (response_1v + ((cosine_2v - response_1v) * t_4v));
}
FUNCTION float window_185(TAKES_BUFFERS uint l_1v, float squared_2v) {
float reach_3v = (squared_2v * fromBits(word0(BUFFERS l_1v + 22u)));
float t_4v = positive_76(((1.00000000e+00f) - (reach_3v * reach_3v)));
return t_4v;
}
FUNCTION float decayAt_186(int decay_1v, float distance_2v) {
int t_3v = decay_1v;
bool t_4v = false;
{
t_4v = (t_3v == toInt(4294967295u));
}
if (t_4v) {
float t_5v = Larger_75(distance_2v, (9.99999975e-05f));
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
FUNCTION float cone_187(TAKES_BUFFERS uint l_1v, Vec_4 direction_2v) {
float t_3v = Dot_37(direction_2v, read_83(BUFFERS l_1v + 11u));
float t_4v = saturate_77((fromBits(word0(BUFFERS l_1v + 18u)) - (t_3v * fromBits(word0(BUFFERS l_1v + 17u)))));
float root_5v = t_4v;
return (root_5v * root_5v);
}
struct Value_188 { uint result_0; float result_1; }; NAME_TYPE(Value_188)
FUNCTION Value_188 placeAmong_189(TAKES_BUFFERS uint s_1v, uint first_2v, uint count_3v, float angle_4v) {
uint gap_5v = 0u;
float share_6v = (0.00000000e+00f);
uint t_7v = toUint(first_2v);
bool t_8v = (angle_4v < (fromBits(word0(BUFFERS spanOf(word0(BUFFERS s_1v + 284u), word0(BUFFERS s_1v + 284u + 1u)).at + t_7v * 1u)) - (9.99999975e-05f)));
if (!t_8v) {
uint t_9v = toUint(((first_2v + count_3v) - 1u));
t_8v = (angle_4v > (fromBits(word0(BUFFERS spanOf(word0(BUFFERS s_1v + 284u), word0(BUFFERS s_1v + 284u + 1u)).at + t_9v * 1u)) + (9.99999975e-05f)));
}
if (t_8v) {
Value_188 results_10v;
results_10v.result_0 = 4294967295u;
results_10v.result_1 = (0.00000000e+00f);
return results_10v;
}
uint gaps_11v = (count_3v - 1u);
for (;;) {
if (!(gaps_11v > 1u)) break;
uint t_12v = toUint(((first_2v + gap_5v) + (gaps_11v / 2u)));
uint t_13v = bitsOf((angle_4v - fromBits(word0(BUFFERS spanOf(word0(BUFFERS s_1v + 284u), word0(BUFFERS s_1v + 284u + 1u)).at + t_12v * 1u))));
gap_5v = (gap_5v + ((gaps_11v / 2u) * ((~t_13v) >> 31)));
gaps_11v = (gaps_11v - (gaps_11v / 2u));
}
uint t_14v = toUint((first_2v + gap_5v));
uint t_15v = toUint(((first_2v + gap_5v) + 1u));
float t_16v = fromBits(word0(BUFFERS spanOf(word0(BUFFERS s_1v + 284u), word0(BUFFERS s_1v + 284u + 1u)).at + t_14v * 1u));
float t_17v = fromBits(word0(BUFFERS spanOf(word0(BUFFERS s_1v + 284u), word0(BUFFERS s_1v + 284u + 1u)).at + t_15v * 1u));
float low_18v = t_16v;
float high_19v = t_17v;
float t_20v = saturate_77(((angle_4v - low_18v) / (high_19v - low_18v)));
Value_188 results_21v;
results_21v.result_0 = gap_5v;
results_21v.result_1 = t_20v;
return results_21v;
}
FUNCTION float profileToward_190(TAKES_BUFFERS uint s_1v, uint p_2v, Vec_4 d_3v) {
float vertical_4v = (0.00000000e+00f);
float horizontal_5v = (0.00000000e+00f);
if (((word0(BUFFERS p_2v + 3u)) != 0u)) {
float t_6v = turnOf_178((-d_3v.Z_2), d_3v.X_0);
float t_7v = Sqrt(((d_3v.X_0 * d_3v.X_0) + (d_3v.Z_2 * d_3v.Z_2)));
float t_8v = turnOf_178(t_7v, (-d_3v.Y_1));
float t_9v = t_6v;
float t_10v = t_8v;
vertical_4v = t_9v;
horizontal_5v = t_10v;
} else {
float t_11v = Sqrt(((d_3v.X_0 * d_3v.X_0) + (d_3v.Y_1 * d_3v.Y_1)));
float t_12v = turnOf_178((-d_3v.Z_2), t_11v);
float t_13v = turnOf_178(d_3v.X_0, d_3v.Y_1);
float t_14v = t_12v;
float t_15v = t_13v;
vertical_4v = t_14v;
horizontal_5v = t_15v;
uint t_16v = bitsOf(horizontal_5v);
horizontal_5v = (horizontal_5v + toFloat((t_16v >> 31)));
}
Value_188 t_17v = placeAmong_189(BUFFERS s_1v, (word0(BUFFERS p_2v + 0u)), (word0(BUFFERS p_2v + 1u)), (vertical_4v * (3.60000000e+02f)));
uint row_18v = t_17v.result_0;
float down_19v = t_17v.result_1;
Value_188 t_20v = placeAmong_189(BUFFERS s_1v, ((word0(BUFFERS p_2v + 0u)) + (word0(BUFFERS p_2v + 1u))), (word0(BUFFERS p_2v + 2u)), (horizontal_5v * (3.60000000e+02f)));
uint column_21v = t_20v.result_0;
float along_22v = t_20v.result_1;
bool t_23v = (row_18v == 4294967295u);
if (!t_23v) {
t_23v = (column_21v == 4294967295u);
}
if (t_23v) {
return (0.00000000e+00f);
}
uint left_24v = (((((word0(BUFFERS p_2v + 0u)) + (word0(BUFFERS p_2v + 1u))) + (word0(BUFFERS p_2v + 2u))) + (column_21v * (word0(BUFFERS p_2v + 1u)))) + row_18v);
uint right_25v = (left_24v + (word0(BUFFERS p_2v + 1u)));
uint t_26v = toUint(left_24v);
uint t_27v = toUint((left_24v + 1u));
uint t_28v = toUint(right_25v);
uint t_29v = toUint((right_25v + 1u));
return ((((fromBits(word0(BUFFERS spanOf(word0(BUFFERS s_1v + 284u), word0(BUFFERS s_1v + 284u + 1u)).at + t_26v * 1u)) * ((1.00000000e+00f) - down_19v)) + (fromBits(word0(BUFFERS spanOf(word0(BUFFERS s_1v + 284u), word0(BUFFERS s_1v + 284u + 1u)).at + t_27v * 1u)) * down_19v)) * ((1.00000000e+00f) - along_22v)) + (((fromBits(word0(BUFFERS spanOf(word0(BUFFERS s_1v + 284u), word0(BUFFERS s_1v + 284u + 1u)).at + t_28v * 1u)) * ((1.00000000e+00f) - down_19v)) + (fromBits(word0(BUFFERS spanOf(word0(BUFFERS s_1v + 284u), word0(BUFFERS s_1v + 284u + 1u)).at + t_29v * 1u)) * down_19v)) * along_22v));
}
FUNCTION Vec_4 pressIn_191(TAKES_BUFFERS uint h_1v, Vec_4 offset_2v) {
uint t_4v = (word0(BUFFERS h_1v + 12u));
for (uint i_3v = 0u; i_3v < t_4v; i_3v++) {
uint i_5v = i_3v;
uint t_6v = toUint(i_5v);
uint t_7v = toUint(i_5v);
float t_8v = Dot_37(offset_2v, read_83(BUFFERS h_1v + 13u + t_7v * 4u + 0u));
uint t_9v = toUint(i_5v);
float t_10v = positive_76((t_8v - fromBits(word0(BUFFERS h_1v + 13u + t_9v * 4u + 3u))));
Vec_4 t_11v = AddScaled_43(offset_2v, read_83(BUFFERS h_1v + 13u + t_6v * 4u + 0u), ((-1.01999998e+00f) * t_10v));
offset_2v = t_11v;
}
uint t_13v = (word0(BUFFERS h_1v + 12u));
for (uint i_12v = 0u; i_12v < t_13v; i_12v++) {
uint i_14v = i_12v;
uint t_15v = toUint(i_14v);
float t_16v = Dot_37(offset_2v, read_83(BUFFERS h_1v + 13u + t_15v * 4u + 0u));
float out_17v = t_16v;
uint t_18v = toUint(i_14v);
if ((out_17v > fromBits(word0(BUFFERS h_1v + 13u + t_18v * 4u + 3u)))) {
uint t_19v = toUint(i_14v);
Vec_4 t_20v = Scale_32(offset_2v, (fromBits(word0(BUFFERS h_1v + 13u + t_19v * 4u + 3u)) / out_17v));
offset_2v = t_20v;
}
}
return offset_2v;
}
FUNCTION float aimAtBall_192(TAKES_BUFFERS uint h_1v, Vec_4 direction_2v, float distance_3v, READS(Surface_8) surface_4v, Vec_7 random_5v, CHANGES(Ray_9) shadow_6v) {
if ((fromBits(word0(BUFFERS h_1v + 11u)) == (0.00000000e+00f))) {
Leave_46(ADDRESS(AT(surface_4v)), direction_2v, (distance_3v * (9.99984741e-01f)), ADDRESS(AT(shadow_6v)));
return (1.00000000e+00f);
}
float t_7v = Smaller_27((fromBits(word0(BUFFERS h_1v + 11u)) / distance_3v), (9.99000013e-01f));
float sine_8v = t_7v;
float t_9v = Sqrt(((1.00000000e+00f) - (sine_8v * sine_8v)));
float spread_10v = ((2.00000000e+00f) / ((1.00000000e+00f) + t_9v));
float versine_11v = ((((sine_8v * sine_8v) * spread_10v) / (2.00000000e+00f)) * random_5v.X_0);
Vec_4 t_12v = inCone_117(direction_2v, versine_11v, random_5v.Y_1);
Vec_4 toward_13v = t_12v;
float t_14v = positive_76(((sine_8v * sine_8v) - (versine_11v * ((2.00000000e+00f) - versine_11v))));
float t_15v = Sqrt(t_14v);
float depth_16v = (distance_3v * (((1.00000000e+00f) - versine_11v) - t_15v));
if (((word0(BUFFERS h_1v + 12u)) > 0u)) {
Vec_4 t_17v = Scale_32(toward_13v, depth_16v);
Vec_4 t_18v = t_17v;
Vec_4 t_19v = AddScaled_43(t_18v, direction_2v, (-distance_3v));
Vec_4 t_20v = pressIn_191(BUFFERS h_1v, t_19v);
Vec_4 t_21v = t_20v;
Vec_4 t_22v = AddScaled_43(t_21v, direction_2v, distance_3v);
Vec_4 toPoint_23v = t_22v;
float t_24v = Dot_37(toPoint_23v, toPoint_23v);
float t_25v = Sqrt((t_24v + (2.00000001e-38f)));
depth_16v = t_25v;
Vec_4 t_26v = Scale_32(toPoint_23v, ((1.00000000e+00f) / depth_16v));
toward_13v = t_26v;
}
Leave_46(ADDRESS(AT(surface_4v)), toward_13v, (depth_16v * (9.99984741e-01f)), ADDRESS(AT(shadow_6v)));
return spread_10v;
}
FUNCTION float sampleShape_193(TAKES_BUFFERS uint s_1v, uint lamp_2v, READS(Surface_8) surface_3v, Vec_7 random_4v, CHANGES(Ray_9) shadow_5v) {
uint t_6v = toUint(((word0(BUFFERS lamp_2v + 23u)) - 1u));
uint t_7v = spanOf(word0(BUFFERS s_1v + 282u), word0(BUFFERS s_1v + 282u + 1u)).at + t_6v * 29u;
if (((word0(BUFFERS t_7v + 0u)) != 0u)) {
Value_176 t_8v = aimAtPanel_182(BUFFERS t_7v, lamp_2v, ADDRESS(AT(surface_3v)), random_4v, ADDRESS(AT(shadow_5v)));
float solidAngle_9v = t_8v.result_0;
float distance_10v = t_8v.result_1;
if ((solidAngle_9v <= (0.00000000e+00f))) {
return (0.00000000e+00f);
}
float t_11v = Response_183(ADDRESS(AT(surface_3v)), AT(shadow_5v).Direction_2);
float t_12v = cosine_116(ADDRESS(AT(surface_3v)), AT(shadow_5v).Direction_2);
float t_13v = shadeBetween_184(t_11v, t_12v, ((1.00000000e+00f) / solidAngle_9v));
float shaded_14v = t_13v;
float t_15v = window_185(BUFFERS lamp_2v, (distance_10v * distance_10v));
float t_16v = decayAt_186(toInt(word0(BUFFERS t_7v + 6u)), distance_10v);
return (((solidAngle_9v * shaded_14v) * t_15v) * t_16v);
}
Vec_4 t_17v = Sub_85(read_83(BUFFERS lamp_2v + 8u), AT(surface_3v).Origin_0);
Vec_4 toLamp_18v = t_17v;
float t_19v = Dot_37(toLamp_18v, toLamp_18v);
float squared_20v = (t_19v + (9.99999968e-21f));
float t_21v = Sqrt(squared_20v);
float distance_22v = t_21v;
Vec_4 t_23v = Scale_32(toLamp_18v, ((1.00000000e+00f) / distance_22v));
Vec_4 direction_24v = t_23v;
float t_25v = cone_187(BUFFERS lamp_2v, direction_24v);
float t_26v = window_185(BUFFERS lamp_2v, squared_20v);
float strength_27v = (t_25v * t_26v);
bool t_28v = (strength_27v <= (0.00000000e+00f));
if (!t_28v) {
float t_29v = Dot_37(direction_24v, read_83(BUFFERS lamp_2v + 19u));
t_28v = (t_29v > (0.00000000e+00f));
}
if (t_28v) {
return (0.00000000e+00f);
}
if (((word0(BUFFERS t_7v + 7u + 1u)) > 0u)) {
Vec_4 t_30v = zero_31();
float t_31v = Dot_37(direction_24v, read_83(BUFFERS t_7v + 1u));
Vec_4 t_32v = Cross_36(read_83(BUFFERS lamp_2v + 11u), read_83(BUFFERS t_7v + 1u));
float t_33v = Dot_37(direction_24v, t_32v);
float t_34v = Dot_37(direction_24v, read_83(BUFFERS lamp_2v + 11u));
t_30v.X_0 = (-t_31v);
t_30v.Y_1 = t_33v;
t_30v.Z_2 = t_34v;
float t_35v = profileToward_190(BUFFERS s_1v, t_7v + 7u, t_30v);
strength_27v = (strength_27v * t_35v);
}
float t_36v = aimAtBall_192(BUFFERS t_7v, direction_24v, distance_22v, ADDRESS(AT(surface_3v)), random_4v, ADDRESS(AT(shadow_5v)));
float spread_37v = t_36v;
float t_38v = Larger_75(distance_22v, fromBits(word0(BUFFERS t_7v + 11u)));
distance_22v = t_38v;
float t_39v = cosine_116(ADDRESS(AT(surface_3v)), AT(shadow_5v).Direction_2);
float t_40v = decayAt_186(toInt(word0(BUFFERS t_7v + 6u)), distance_22v);
return ((((strength_27v * spread_37v) * t_39v) * t_40v) / (distance_22v * distance_22v));
}
FUNCTION Vec_4 sampleLamp_194(TAKES_BUFFERS uint s_1v, uint lamp_2v, float chance_3v, READS(Surface_8) surface_4v, float rest_5v, float random_6v, CHANGES(Ray_9) shadow_7v) {
if (((word0(BUFFERS lamp_2v + 23u)) != 0u)) {
Vec_7 t_8v = zero_41();
t_8v.X_0 = rest_5v;
t_8v.Y_1 = random_6v;
float t_9v = sampleShape_193(BUFFERS s_1v, lamp_2v, ADDRESS(AT(surface_4v)), t_8v, ADDRESS(AT(shadow_7v)));
Vec_4 t_10v = Scale_32(read_83(BUFFERS lamp_2v + 14u), (t_9v / chance_3v));
return t_10v;
}
Vec_4 t_11v = Sub_85(read_83(BUFFERS lamp_2v + 8u), AT(surface_4v).Origin_0);
Vec_4 toLamp_12v = t_11v;
float t_13v = Dot_37(toLamp_12v, toLamp_12v);
float squared_14v = (t_13v + (9.99999968e-21f));
float t_15v = Sqrt(squared_14v);
float distance_16v = t_15v;
Vec_4 t_17v = Scale_32(toLamp_12v, ((1.00000000e+00f) / distance_16v));
Vec_4 direction_18v = t_17v;
float t_19v = Dot_37(direction_18v, read_83(BUFFERS lamp_2v + 19u));
if ((t_19v > (0.00000000e+00f))) {
Vec_4 t_20v = zero_31();
return t_20v;
}
Leave_46(ADDRESS(AT(surface_4v)), direction_18v, (distance_16v * (9.99984741e-01f)), ADDRESS(AT(shadow_7v)));
float t_21v = cosine_116(ADDRESS(AT(surface_4v)), direction_18v);
float t_22v = cone_187(BUFFERS lamp_2v, direction_18v);
float t_23v = window_185(BUFFERS lamp_2v, squared_14v);
Vec_4 t_24v = Scale_32(read_83(BUFFERS lamp_2v + 14u), (((t_21v * t_22v) * t_23v) / (squared_14v * chance_3v)));
return t_24v;
}
FUNCTION Value_114 SampleLamps_195(TAKES_BUFFERS uint s_1v, READS(Surface_8) surface_2v, CHANGES(Descent_124) descent_3v, float random_4v, CHANGES(Ray_9) shadow_5v) {
Vec_4 light_6v = zero_31();
float density_7v = (0.00000000e+00f);
uint picked_8v = 0u;
Value_127 t_9v = pickLamp_135(BUFFERS s_1v, ADDRESS(AT(surface_2v)), ADDRESS(AT(descent_3v)));
uint index_10v = t_9v.result_0;
float chance_11v = t_9v.result_1;
float rest_12v = t_9v.result_2;
if ((chance_11v <= (0.00000000e+00f))) {
Vec_4 t_13v = zero_31();
Value_114 results_14v;
results_14v.result_0 = t_13v;
results_14v.result_1 = (-1.00000000e+00f);
results_14v.result_2 = 0u;
return results_14v;
}
uint t_15v = toUint(index_10v);
uint t_16v = spanOf(word0(BUFFERS s_1v + 276u), word0(BUFFERS s_1v + 276u + 1u)).at + t_15v * 24u;
bool t_17v = false;
{
t_17v = (true == ((word0(BUFFERS t_16v + 0u)) != 4294967295u));
}
if (t_17v) {
Vec_7 t_18v = InTriangle_78(rest_12v, random_4v);
Value_121 t_19v = sampleGlow_157(BUFFERS s_1v, (word0(BUFFERS t_16v + 0u)), chance_11v, ADDRESS(AT(surface_2v)), t_18v, ADDRESS(AT(shadow_5v)));
light_6v = t_19v.result_0;
density_7v = t_19v.result_1;
} else {
bool t_20v = false;
{
t_20v = (true == ((word0(BUFFERS t_16v + 4u)) > 0u));
}
if (t_20v) {
Vec_7 t_21v = zero_41();
t_21v.X_0 = rest_12v;
t_21v.Y_1 = random_4v;
Value_121 t_22v = sampleCell_175(BUFFERS s_1v, t_16v, chance_11v, ADDRESS(AT(surface_2v)), t_21v, ADDRESS(AT(shadow_5v)));
light_6v = t_22v.result_0;
density_7v = t_22v.result_1;
} else {
Vec_4 t_23v = sampleLamp_194(BUFFERS s_1v, t_16v, chance_11v, ADDRESS(AT(surface_2v)), rest_12v, random_4v, ADDRESS(AT(shadow_5v)));
Vec_4 t_24v = t_23v;
float t_25v = (-1.00000000e+00f);
light_6v = t_24v;
density_7v = t_25v;
}
}
Value_114 results_26v;
results_26v.result_0 = light_6v;
results_26v.result_1 = density_7v;
results_26v.result_2 = index_10v;
return results_26v;
}
FUNCTION Value_114 SampleLight_196(TAKES_BUFFERS uint s_1v, uint source_2v, READS(Surface_8) surface_3v, Vec_4 random_4v, CHANGES(Ray_9) shadow_5v) {
Vec_4 light_6v = zero_31();
float density_7v = (0.00000000e+00f);
uint picked_8v = 0u;
uint t_9v = source_2v;
bool t_10v = false;
{
t_10v = (t_9v == 1u);
}
if (t_10v) {
Value_115 t_11v = sampleSuns_120(BUFFERS s_1v, ADDRESS(AT(surface_3v)), random_4v, ADDRESS(AT(shadow_5v)));
light_6v = t_11v.result_0;
picked_8v = t_11v.result_1;
Value_114 results_12v;
results_12v.result_0 = light_6v;
results_12v.result_1 = (-1.00000000e+00f);
results_12v.result_2 = picked_8v;
return results_12v;
} else {
bool t_13v = false;
{
t_13v = (t_9v == 2u);
}
if (t_13v) {
Value_121 t_14v = sample_123(BUFFERS s_1v + 297u, ADDRESS(AT(surface_3v)), random_4v, ADDRESS(AT(shadow_5v)));
light_6v = t_14v.result_0;
density_7v = t_14v.result_1;
Value_114 results_15v;
results_15v.result_0 = light_6v;
results_15v.result_1 = density_7v;
results_15v.result_2 = 0u;
return results_15v;
} else {
Descent_124 t_16v = StartDescent_126(BUFFERS s_1v, source_2v, random_4v.X_0);
Descent_124 descent_17v = t_16v;
Value_114 t_18v = SampleLamps_195(BUFFERS s_1v, ADDRESS(AT(surface_3v)), ADDRESS(descent_17v), random_4v.Y_1, ADDRESS(AT(shadow_5v)));
Value_114 results_19v;
results_19v.result_0 = t_18v.result_0;
results_19v.result_1 = t_18v.result_1;
results_19v.result_2 = t_18v.result_2;
return results_19v;
}
}
}
FUNCTION bool TowardLight_197(TAKES_BUFFERS uint s_1v, uint light_2v, READS(Surface_8) surface_3v, Vec_7 random_4v, CHANGES(Ray_9) shadow_5v) {
bool t_6v = (light_2v >= toUint(toInt(spanOf(word0(BUFFERS s_1v + 286u), word0(BUFFERS s_1v + 286u + 1u)).count)));
if (!t_6v) {
uint t_7v = toUint(light_2v);
t_6v = ((word0(BUFFERS spanOf(word0(BUFFERS s_1v + 286u), word0(BUFFERS s_1v + 286u + 1u)).at + t_7v * 1u)) == 4294967295u);
}
if (t_6v) {
Span t_9v = spanOf(word0(BUFFERS s_1v + 274u), word0(BUFFERS s_1v + 274u + 1u));
for (int i_8v = 0; i_8v < toInt(t_9v.count); i_8v++) {
int i_10v = i_8v;
uint t_11v = toUint(i_10v);
if (((word0(BUFFERS spanOf(word0(BUFFERS s_1v + 274u), word0(BUFFERS s_1v + 274u + 1u)).at + t_11v * 9u + 6u)) == light_2v)) {
uint t_12v = toUint(i_10v);
bool t_13v = ((word0(BUFFERS spanOf(word0(BUFFERS s_1v + 274u), word0(BUFFERS s_1v + 274u + 1u)).at + t_12v * 9u + 8u)) == 0u);
if (t_13v) {
uint t_14v = toUint(i_10v);
float t_15v = aim_118(BUFFERS spanOf(word0(BUFFERS s_1v + 274u), word0(BUFFERS s_1v + 274u + 1u)).at + t_14v * 9u, ADDRESS(AT(surface_3v)), random_4v, ADDRESS(AT(shadow_5v)));
t_13v = (t_15v > (0.00000000e+00f));
}
return t_13v;
}
}
return false;
}
uint t_16v = toUint(light_2v);
uint t_17v = toUint((word0(BUFFERS spanOf(word0(BUFFERS s_1v + 286u), word0(BUFFERS s_1v + 286u + 1u)).at + t_16v * 1u)));
uint t_18v = spanOf(word0(BUFFERS s_1v + 276u), word0(BUFFERS s_1v + 276u + 1u)).at + t_17v * 24u;
Vec_4 t_19v = Sub_85(read_83(BUFFERS t_18v + 8u), AT(surface_3v).Origin_0);
Vec_4 toLamp_20v = t_19v;
float t_21v = Dot_37(toLamp_20v, toLamp_20v);
float t_22v = Sqrt((t_21v + (9.99999968e-21f)));
float distance_23v = t_22v;
Vec_4 t_24v = Scale_32(toLamp_20v, ((1.00000000e+00f) / distance_23v));
Vec_4 direction_25v = t_24v;
if (((word0(BUFFERS t_18v + 23u)) == 0u)) {
Leave_46(ADDRESS(AT(surface_3v)), direction_25v, (distance_23v * (9.99984741e-01f)), ADDRESS(AT(shadow_5v)));
} else {
uint t_26v = toUint(((word0(BUFFERS t_18v + 23u)) - 1u));
uint t_27v = spanOf(word0(BUFFERS s_1v + 282u), word0(BUFFERS s_1v + 282u + 1u)).at + t_26v * 29u;
if (((word0(BUFFERS t_27v + 0u)) == 0u)) {
float t_28v = aimAtBall_192(BUFFERS t_27v, direction_25v, distance_23v, ADDRESS(AT(surface_3v)), random_4v, ADDRESS(AT(shadow_5v)));
} else {
Value_176 t_29v = aimAtPanel_182(BUFFERS t_27v, t_18v, ADDRESS(AT(surface_3v)), random_4v, ADDRESS(AT(shadow_5v)));
float solidAngle_30v = t_29v.result_0;
if ((solidAngle_30v <= (0.00000000e+00f))) {
return false;
}
}
}
float t_31v = Dot_37(direction_25v, read_83(BUFFERS t_18v + 19u));
bool t_32v = (t_31v <= (0.00000000e+00f));
if (t_32v) {
float t_33v = cosine_116(ADDRESS(AT(surface_3v)), AT(shadow_5v).Direction_2);
t_32v = (t_33v > (0.00000000e+00f));
}
return t_32v;
}
FUNCTION Albedo_166 meanAlbedo_198(TAKES_BUFFERS uint s_1v, float roughness_2v) {
Albedo_166 t_3v = readAlbedo_169(BUFFERS s_1v, 32u, (1.00000000e+00f), roughness_2v);
return t_3v;
}
FUNCTION float Spreading_199(TAKES_BUFFERS uint s_1v, READS(Lobe_14) l_2v, Vec_4 direction_3v) {
if ((AT(l_2v).spread_6 == (0.00000000e+00f))) {
return (0.00000000e+00f);
}
float t_4v = Dot_37(direction_3v, AT(l_2v).Normal_0);
Albedo_166 t_5v = albedoAt_170(BUFFERS s_1v, t_4v, AT(l_2v).Roughness_3);
Albedo_166 t_6v = t_5v;
float t_7v = lost_172(t_6v);
Albedo_166 t_8v = meanAlbedo_198(BUFFERS s_1v, AT(l_2v).Roughness_3);
Albedo_166 t_9v = t_8v;
float t_10v = lost_172(t_9v);
return (t_7v / (t_10v + (9.99999997e-07f)));
}
FUNCTION Vec_4 Add_200(Vec_4 a_1v, Vec_4 b_2v) {
Vec_4 t_3v = zero_31();
t_3v.X_0 = (a_1v.X_0 + b_2v.X_0);
t_3v.Y_1 = (a_1v.Y_1 + b_2v.Y_1);
t_3v.Z_2 = (a_1v.Z_2 + b_2v.Z_2);
return t_3v;
}
FUNCTION float facetDensity_201(Vec_4 normal_1v, Vec_4 facet_2v, float width_3v) {
Vec_4 t_4v = Cross_36(normal_1v, facet_2v);
float t_5v = Dot_37(normal_1v, facet_2v);
Vec_4 t_6v = t_4v;
float t_7v = (t_5v * width_3v);
Vec_4 across_8v = t_6v;
float along_9v = t_7v;
float t_10v = Dot_37(across_8v, across_8v);
float root_11v = (width_3v / ((t_10v + (along_9v * along_9v)) + (9.99999996e-13f)));
return ((root_11v * root_11v) / (3.14159274e+00f));
}
FUNCTION float slant_202(float cosine_1v, float width_2v) {
float t_3v = Sqrt(((width_2v * width_2v) + ((((1.00000000e+00f) - (width_2v * width_2v)) * cosine_1v) * cosine_1v)));
return t_3v;
}
FUNCTION float visibility_203(float view_1v, float light_2v, float width_3v) {
float t_4v = slant_202(view_1v, width_3v);
float t_5v = slant_202(light_2v, width_3v);
return ((5.00000000e-01f) / (((light_2v * t_4v) + (view_1v * t_5v)) + (9.99999996e-13f)));
}
FUNCTION Vec_4 mirror_204(Vec_4 view_1v, Vec_4 normal_2v) {
float t_3v = Dot_37(view_1v, normal_2v);
Vec_4 t_4v = Scale_32(normal_2v, ((2.00000000e+00f) * t_3v));
Vec_4 t_5v = t_4v;
Vec_4 t_6v = Sub_85(t_5v, view_1v);
return t_6v;
}
FUNCTION float grazingShare_205(float cosine_1v) {
float t_2v = saturate_77(((1.00000000e+00f) - cosine_1v));
float rest_3v = t_2v;
return (((rest_3v * rest_3v) * (rest_3v * rest_3v)) * rest_3v);
}
FUNCTION Vec_4 fresnel_206(READS(Lobe_14) l_1v, float cosine_2v) {
float t_3v = grazingShare_205(cosine_2v);
float share_4v = t_3v;
Vec_4 t_5v = Grey_104((AT(l_1v).grazing_9 * share_4v));
Vec_4 t_6v = t_5v;
Vec_4 t_7v = AddScaled_43(t_6v, AT(l_1v).facing_8, ((1.00000000e+00f) - share_4v));
return t_7v;
}
FUNCTION Vec_4 Reflectance_207(READS(Lobe_14) l_1v, Vec_4 direction_2v, float leastWidth_3v, float spreading_4v) {
float t_5v = Dot_37(direction_2v, AT(l_1v).Normal_0);
float t_6v = t_5v;
float t_7v = (AT(l_1v).Roughness_3 * AT(l_1v).Roughness_3);
float cosine_8v = t_6v;
float own_9v = t_7v;
float t_10v = Larger_75(own_9v, leastWidth_3v);
float width_11v = t_10v;
bool t_12v = (cosine_8v <= (0.00000000e+00f));
if (!t_12v) {
t_12v = (width_11v == (0.00000000e+00f));
}
if (t_12v) {
Vec_4 t_13v = zero_31();
return t_13v;
}
Vec_4 t_14v = Add_200(AT(l_1v).View_1, direction_2v);
Vec_4 t_15v = t_14v;
Vec_4 t_16v = Unit_38(t_15v);
Vec_4 t_17v = t_16v;
float t_18v = ((own_9v * own_9v) / (width_11v * width_11v));
Vec_4 facet_19v = t_17v;
float skirt_20v = t_18v;
float t_21v = facetDensity_201(AT(l_1v).Normal_0, facet_19v, width_11v);
float t_22v = visibility_203(AT(l_1v).Cosine_2, cosine_8v, width_11v);
float value_23v = ((skirt_20v * t_21v) * t_22v);
if ((skirt_20v < (1.00000000e+00f))) {
Vec_4 t_24v = mirror_204(AT(l_1v).View_1, AT(l_1v).Normal_0);
Vec_4 t_25v = t_24v;
Vec_4 t_26v = Sub_85(t_25v, direction_2v);
float t_27v = (((8.00000000e+00f) * width_11v) * width_11v);
Vec_4 t_28v = t_26v;
float rim_29v = t_27v;
Vec_4 off_30v = t_28v;
float t_31v = Dot_37(off_30v, off_30v);
float t_32v = positive_76(((1.00000000e+00f) - (t_31v / ((2.00000000e+00f) * rim_29v))));
value_23v = (value_23v + ((((((1.00000000e+00f) - skirt_20v) * t_32v) / (((3.14159274e+00f) * rim_29v) * ((1.00000000e+00f) - (rim_29v / (6.00000000e+00f))))) * (2.00000000e+00f)) / (AT(l_1v).Cosine_2 + cosine_8v)));
}
float t_33v = Dot_37(AT(l_1v).View_1, facet_19v);
Vec_4 t_34v = fresnel_206(ADDRESS(AT(l_1v)), t_33v);
Vec_4 t_35v = t_34v;
Vec_4 t_36v = Scale_32(t_35v, value_23v);
Vec_4 t_37v = t_36v;
Vec_4 t_38v = AddScaled_43(t_37v, AT(l_1v).spreadTint_7, ((AT(l_1v).spread_6 * spreading_4v) / (3.14159274e+00f)));
return t_38v;
}
FUNCTION bool InUse_208(TAKES_BUFFERS uint c_1v) {
return (toInt(spanOf(word0(BUFFERS c_1v + 0u), word0(BUFFERS c_1v + 0u + 1u)).count) > 0);
}
FUNCTION float lobeResponse_209(TAKES_BUFFERS uint s_1v, READS(Lobe_14) l_2v) {
float width_3v = (AT(l_2v).Roughness_3 * AT(l_2v).Roughness_3);
float response_4v = ((4.00000006e-01f) + ((1.00000000e+00f) / ((((8.00000000e+00f) * width_3v) * width_3v) + (9.99999996e-13f))));
bool t_5v = InUse_208(BUFFERS s_1v + 304u);
if (t_5v) {
float t_6v = Smaller_27(response_4v, (1.60000000e+01f));
return t_6v;
}
return response_4v;
}
FUNCTION float powerHeuristic_210(float density_1v, float other_2v) {
float t_3v = Smaller_27((other_2v / (density_1v + (2.00000001e-38f))), (1.00000000e+09f));
float ratio_4v = t_3v;
ratio_4v = (ratio_4v * ratio_4v);
return ((1.00000000e+00f) / ((1.00000000e+00f) + (ratio_4v * ratio_4v)));
}
FUNCTION float aimedShare_211(float density_1v, float response_2v) {
float t_3v = powerHeuristic_210(density_1v, (response_2v * (1.11408460e+00f)));
return t_3v;
}
FUNCTION Value_121 Glance_212(TAKES_BUFFERS uint s_1v, READS(Glint_13) g_2v, Vec_4 light_3v, float density_4v, READS(Ray_9) shadow_5v) {
Vec_4 radiance_6v = zero_31();
float response_7v = (0.00000000e+00f);
if ((AT(shadow_5v).Far_3 == (0.00000000e+00f))) {
Albedo_166 t_8v = albedoAt_170(BUFFERS s_1v, AT(g_2v).Lobe_1.Cosine_2, AT(g_2v).Lobe_1.Roughness_3);
Albedo_166 albedo_9v = t_8v;
Vec_4 t_10v = Grey_104((AT(g_2v).Lobe_1.grazing_9 * albedo_9v.Grazing_1));
Vec_4 t_11v = t_10v;
Vec_4 t_12v = AddScaled_43(t_11v, AT(g_2v).Lobe_1.facing_8, albedo_9v.Facing_0);
Vec_4 t_13v = t_12v;
Vec_4 t_14v = AddScaled_43(t_13v, AT(g_2v).Lobe_1.spreadTint_7, AT(g_2v).Lobe_1.spread_6);
Vec_4 t_15v = Mul_152(light_3v, t_14v);
Vec_4 t_16v = t_15v;
Vec_4 t_17v = Scale_32(t_16v, (3.18309873e-01f));
Value_121 results_18v;
results_18v.result_0 = t_17v;
results_18v.result_1 = (0.00000000e+00f);
return results_18v;
}
if ((density_4v == (-1.00000000e+00f))) {
float t_19v = Spreading_199(BUFFERS s_1v, ADDRESS(AT(g_2v).Lobe_1), AT(shadow_5v).Direction_2);
Vec_4 t_20v = Reflectance_207(ADDRESS(AT(g_2v).Lobe_1), AT(shadow_5v).Direction_2, AT(g_2v).leastWidth_3, t_19v);
Vec_4 t_21v = Mul_152(light_3v, t_20v);
Value_121 results_22v;
results_22v.result_0 = t_21v;
results_22v.result_1 = (0.00000000e+00f);
return results_22v;
}
float leastWidth_23v = (0.00000000e+00f);
float t_24v = lobeResponse_209(BUFFERS s_1v, ADDRESS(AT(g_2v).Lobe_1));
response_7v = t_24v;
bool t_25v = InUse_208(BUFFERS s_1v + 304u);
if (t_25v) {
leastWidth_23v = AT(g_2v).leastWidth_3;
}
float t_26v = cosine_116(ADDRESS(AT(g_2v).Surface_0), AT(shadow_5v).Direction_2);
float t_27v = aimedShare_211(density_4v, response_7v);
Vec_4 t_28v = Scale_32(light_3v, ((t_26v * t_27v) / (density_4v + (2.00000001e-38f))));
light_3v = t_28v;
Vec_4 t_29v = Reflectance_207(ADDRESS(AT(g_2v).Lobe_1), AT(shadow_5v).Direction_2, leastWidth_23v, (1.00000000e+00f));
Vec_4 t_30v = Mul_152(light_3v, t_29v);
Value_121 results_31v;
results_31v.result_0 = t_30v;
results_31v.result_1 = response_7v;
return results_31v;
}
FUNCTION float DirectWeight_213(READS(Surface_8) p_1v, Vec_4 direction_2v, float density_3v) {
float t_4v = Response_183(ADDRESS(AT(p_1v)), direction_2v);
float response_5v = t_4v;
float t_6v = cosine_116(ADDRESS(AT(p_1v)), direction_2v);
float t_7v = shadeBetween_184(response_5v, t_6v, density_3v);
float t_8v = aimedShare_211(density_3v, response_5v);
return ((t_7v / (density_3v + (2.00000001e-38f))) * t_8v);
}
FUNCTION float Entering_214(TAKES_BUFFERS uint s_1v, READS(Surface_8) surface_2v, Vec_4 direction_3v) {
uint t_4v = MaterialOf_131(BUFFERS s_1v, AT(surface_2v).Triangle_3);
if ((((word0(BUFFERS t_4v + 9u)) & 32u) != 0u)) {
return (1.00000000e+00f);
}
Lobe_14 l_5v = zero_160();
float t_6v = Dot_37(direction_3v, AT(surface_2v).Normal_1);
readSheen_173(BUFFERS s_1v, AT(surface_2v).Triangle_3, AT(surface_2v).At_4, t_6v, ADDRESS(l_5v));
Albedo_166 t_7v = albedoAt_170(BUFFERS s_1v, l_5v.Cosine_2, l_5v.Roughness_3);
float t_8v = pastCoat_171(ADDRESS(l_5v), t_7v);
Albedo_166 t_9v = meanAlbedo_198(BUFFERS s_1v, l_5v.Roughness_3);
float t_10v = pastCoat_171(ADDRESS(l_5v), t_9v);
return (t_8v / (t_10v + (9.99999972e-10f)));
}
FUNCTION Value_121 Receive_215(TAKES_BUFFERS uint s_1v, READS(Surface_8) surface_2v, Vec_4 light_3v, float density_4v, READS(Ray_9) shadow_5v, bool atSite_6v) {
Vec_4 irradiance_7v = zero_31();
float response_8v = (0.00000000e+00f);
if ((density_4v != (-1.00000000e+00f))) {
float t_9v = DirectWeight_213(ADDRESS(AT(surface_2v)), AT(shadow_5v).Direction_2, density_4v);
Vec_4 t_10v = Scale_32(light_3v, t_9v);
float t_11v = Response_183(ADDRESS(AT(surface_2v)), AT(shadow_5v).Direction_2);
Value_121 results_12v;
results_12v.result_0 = t_10v;
results_12v.result_1 = t_11v;
return results_12v;
}
bool t_13v = Glossy_22(BUFFERS s_1v);
bool t_14v = t_13v;
if (t_14v) {
t_14v = (AT(shadow_5v).Far_3 > (0.00000000e+00f));
}
bool t_15v = t_14v;
if (t_15v) {
bool t_16v = (!atSite_6v);
if (!t_16v) {
t_16v = ((word0(BUFFERS s_1v + 304u + 11u)) != 0u);
}
t_15v = t_16v;
}
if (t_15v) {
float t_17v = Entering_214(BUFFERS s_1v, ADDRESS(AT(surface_2v)), AT(shadow_5v).Direction_2);
Vec_4 t_18v = Scale_32(light_3v, t_17v);
Value_121 results_19v;
results_19v.result_0 = t_18v;
results_19v.result_1 = (0.00000000e+00f);
return results_19v;
}
Value_121 results_20v;
results_20v.result_0 = light_3v;
results_20v.result_1 = (0.00000000e+00f);
return results_20v;
}
FUNCTION float Counted_216(READS(Surface_8) p_1v, uint source_2v, Vec_4 direction_3v) {
bool t_4v = (source_2v == 1u);
if (!t_4v) {
t_4v = (source_2v == 3u);
}
if (t_4v) {
float t_5v = cosine_116(ADDRESS(AT(p_1v)), direction_3v);
return t_5v;
}
float t_6v = cosine_116(ADDRESS(AT(p_1v)), direction_3v);
float t_7v = Response_183(ADDRESS(AT(p_1v)), direction_3v);
float t_8v = Larger_75(t_6v, t_7v);
return t_8v;
}
FUNCTION bool Skirts_217(READS(Surface_8) p_1v, READS(Ray_9) shadow_2v) {
float t_3v = Dot_37(AT(shadow_2v).Direction_2, AT(p_1v).Plane_2);
return (t_3v <= (-AT(p_1v).Round_5));
}
FUNCTION Vec_4 toTangentPlane_218(TAKES_BUFFERS READS(Surface_8) surface_1v, uint vertex_2v) {
Vec_4 normal_3v = read_83(BUFFERS vertex_2v + 3u);
float t_4v = Dot_37(normal_3v, AT(surface_1v).Plane_2);
if ((t_4v < (0.00000000e+00f))) {
Vec_4 t_5v = Scale_32(normal_3v, (-1.00000000e+00f));
normal_3v = t_5v;
}
Vec_4 t_6v = Sub_85(read_83(BUFFERS vertex_2v + 0u), AT(surface_1v).Origin_0);
Vec_4 t_7v = t_6v;
float t_8v = Dot_37(t_7v, normal_3v);
float t_9v = positive_76(t_8v);
Vec_4 t_10v = Scale_32(normal_3v, t_9v);
return t_10v;
}
FUNCTION float Length_219(Vec_4 a_1v) {
float t_2v = Dot_37(a_1v, a_1v);
float t_3v = Sqrt(t_2v);
return t_3v;
}
FUNCTION bool Raise_220(TAKES_BUFFERS uint s_1v, READS(Surface_8) surface_2v, CHANGES(Ray_9) shadow_3v, CHANGES(Ray_9) climb_4v) {
uint t_5v = toUint(AT(surface_2v).Triangle_3);
uint t_6v = spanOf(word0(BUFFERS s_1v + 2u), word0(BUFFERS s_1v + 2u + 1u)).at + t_5v * 4u;
uint t_7v = toUint((word0(BUFFERS t_6v + 0u)));
Vec_4 t_8v = toTangentPlane_218(BUFFERS ADDRESS(AT(surface_2v)), spanOf(word0(BUFFERS s_1v + 0u), word0(BUFFERS s_1v + 0u + 1u)).at + t_7v * 6u);
uint t_9v = toUint((word0(BUFFERS t_6v + 1u)));
Vec_4 t_10v = toTangentPlane_218(BUFFERS ADDRESS(AT(surface_2v)), spanOf(word0(BUFFERS s_1v + 0u), word0(BUFFERS s_1v + 0u + 1u)).at + t_9v * 6u);
uint t_11v = toUint((word0(BUFFERS t_6v + 2u)));
Vec_4 t_12v = toTangentPlane_218(BUFFERS ADDRESS(AT(surface_2v)), spanOf(word0(BUFFERS s_1v + 0u), word0(BUFFERS s_1v + 0u + 1u)).at + t_11v * 6u);
Vec_4 t_13v = Blend_91(t_8v, t_10v, t_12v, AT(surface_2v).At_4);
Vec_4 rise_14v = t_13v;
float t_15v = Dot_37(rise_14v, AT(surface_2v).Plane_2);
if ((t_15v <= (0.00000000e+00f))) {
return false;
}
Leave_46(ADDRESS(AT(surface_2v)), rise_14v, (1.00000000e+00f), ADDRESS(AT(climb_4v)));
Vec_4 t_16v = Add_200(AT(surface_2v).Origin_0, rise_14v);
Vec_4 t_17v = t_16v;
uint t_18v = 4294967295u;
AT(shadow_3v).Origin_0 = t_17v;
AT(shadow_3v).From_4 = t_18v;
if ((AT(shadow_3v).Far_3 < (3.00000001e+38f))) {
Vec_4 t_19v = Scale_32(AT(shadow_3v).Direction_2, AT(shadow_3v).Far_3);
Vec_4 t_20v = t_19v;
Vec_4 t_21v = Sub_85(t_20v, rise_14v);
Vec_4 toLight_22v = t_21v;
Vec_4 t_23v = Unit_38(toLight_22v);
float t_24v = Length_219(toLight_22v);
Vec_4 t_25v = t_23v;
float t_26v = t_24v;
AT(shadow_3v).Direction_2 = t_25v;
AT(shadow_3v).Far_3 = t_26v;
}
return true;
}
FUNCTION uint BrightTriangle_221(TAKES_BUFFERS uint s_1v, READS(Surface_8) surface_2v, CHANGES(Descent_124) descent_3v) {
Value_127 t_4v = pickLamp_135(BUFFERS s_1v, ADDRESS(AT(surface_2v)), ADDRESS(AT(descent_3v)));
uint index_5v = t_4v.result_0;
float rest_6v = t_4v.result_2;
uint t_7v = toUint(index_5v);
uint t_8v = spanOf(word0(BUFFERS s_1v + 276u), word0(BUFFERS s_1v + 276u + 1u)).at + t_7v * 24u;
uint t_9v = toUint((word0(BUFFERS t_8v + 3u)));
uint t_10v = toUint((word0(BUFFERS t_8v + 4u)));
uint t_11v = patchAmong_158(BUFFERS spanOf(spanOf(spanOf(word0(BUFFERS s_1v + 294u), word0(BUFFERS s_1v + 294u + 1u)).at + t_9v * 10u, spanOf(word0(BUFFERS s_1v + 294u), word0(BUFFERS s_1v + 294u + 1u)).count - t_9v).at + 0u * 10u, t_10v - 0u), rest_6v);
return ((word0(BUFFERS t_11v + 0u)) / 2u);
}
FUNCTION void Begin_222(CHANGES(Crossing_15) c_1v, float density_2v, float response_3v) {
Vec_4 t_4v = Grey_104((1.00000000e+00f));
Vec_4 t_5v = zero_31();
Vec_4 t_6v = t_4v;
Vec_4 t_7v = t_5v;
float t_8v = (1.00000000e+00f);
uint t_9v = 0u;
float t_10v = (0.00000000e+00f);
AT(c_1v).straight_0 = t_6v;
AT(c_1v).bent_1 = t_7v;
AT(c_1v).narrowing_2 = t_8v;
AT(c_1v).medium_3 = t_9v;
AT(c_1v).since_4 = t_10v;
if ((density_2v != (-1.00000000e+00f))) {
float t_11v = Larger_75(response_3v, (1.60000000e+01f));
float t_12v = aimedShare_211(density_2v, t_11v);
float t_13v = aimedShare_211(density_2v, response_3v);
AT(c_1v).narrowing_2 = (t_12v / (t_13v + (2.00000001e-38f)));
}
}
FUNCTION void takeAim_223(TAKES_BUFFERS CHANGES(Lane_0) l_1v, uint w_2v, uint o_3v, Vec_4 random_4v) {
uint t_5v = highestOne((AT(l_1v).laneCore_0.pending_7 & (0u - AT(l_1v).laneCore_0.pending_7)));
AT(l_1v).laneCore_0.aim_8 = t_5v;
AT(l_1v).laneCore_0.pending_7 = (AT(l_1v).laneCore_0.pending_7 & (AT(l_1v).laneCore_0.pending_7 - 1u));
aimOrLeave_108(ADDRESS(AT(l_1v)));
Surface_8 t_6v = receiver_110(BUFFERS ADDRESS(AT(l_1v)), w_2v);
uint t_7v = source_111(ADDRESS(AT(l_1v)));
Surface_8 t_8v = t_6v;
uint t_9v = t_7v;
bool t_10v = (AT(l_1v).laneCore_0.errand_3 != 0u);
Surface_8 surface_11v = t_8v;
uint source_12v = t_9v;
bool atSite_13v = t_10v;
if ((!atSite_13v)) {
Vec_4 t_14v = RandomPoint_112(ADDRESS(AT(l_1v).laneCore_0.path_4));
random_4v = t_14v;
}
Vec_4 light_15v = zero_31();
Ray_9 shadow_16v = zero_113();
Ray_9 climb_17v = zero_113();
float response_18v = (0.00000000e+00f);
float density_19v = (-1.00000000e+00f);
if ((source_12v != 5u)) {
Value_114 t_20v = SampleLight_196(BUFFERS w_2v + 0u, source_12v, ADDRESS(surface_11v), random_4v, ADDRESS(shadow_16v));
light_15v = t_20v.result_0;
density_19v = t_20v.result_1;
AT(l_1v).split_1.pick_2.Number_0 = t_20v.result_2;
} else {
Vec_7 t_21v = zero_41();
t_21v.X_0 = random_4v.X_0;
t_21v.Y_1 = random_4v.Y_1;
bool t_22v = TowardLight_197(BUFFERS w_2v + 0u, (word1(BUFFERS o_3v + 0u + 1u)), ADDRESS(surface_11v), t_21v, ADDRESS(shadow_16v));
if (t_22v) {
Vec_4 t_23v = Grey_104((1.00000000e+00f));
light_15v = t_23v;
}
}
float t_24v = Sum_119(light_15v);
if ((t_24v <= (0.00000000e+00f))) {
return;
}
bool t_25v = fromGlint_109(BUFFERS ADDRESS(AT(l_1v)), w_2v);
if (t_25v) {
Value_121 t_26v = Glance_212(BUFFERS w_2v + 0u, ADDRESS(AT(l_1v).gloss_2.glint_0), light_15v, density_19v, ADDRESS(shadow_16v));
light_15v = t_26v.result_0;
response_18v = t_26v.result_1;
} else {
Value_121 t_27v = Receive_215(BUFFERS w_2v + 0u, ADDRESS(surface_11v), light_15v, density_19v, ADDRESS(shadow_16v), atSite_13v);
light_15v = t_27v.result_0;
response_18v = t_27v.result_1;
}
if (atSite_13v) {
float t_28v = Counted_216(ADDRESS(surface_11v), source_12v, shadow_16v.Direction_2);
Vec_4 t_29v = shadow_16v.Direction_2;
float t_30v = t_28v;
AT(l_1v).laneCore_0.path_4.Sample_0.Bearing_6.Toward_0 = t_29v;
AT(l_1v).laneCore_0.path_4.Sample_0.Bearing_6.Cosine_1 = t_30v;
}
float t_31v = Sum_119(light_15v);
bool t_32v = (t_31v <= (0.00000000e+00f));
if (!t_32v) {
bool t_33v = Skirts_217(ADDRESS(surface_11v), ADDRESS(shadow_16v));
bool t_34v = t_33v;
if (t_34v) {
bool t_35v = Raise_220(BUFFERS w_2v + 0u, ADDRESS(surface_11v), ADDRESS(shadow_16v), ADDRESS(climb_17v));
t_34v = (!t_35v);
}
t_32v = t_34v;
}
if (t_32v) {
return;
}
bool t_36v = splits_20(BUFFERS w_2v);
bool t_37v = t_36v;
if (t_37v) {
t_37v = (source_12v == 4u);
}
bool t_38v = t_37v;
if (t_38v) {
t_38v = ((word0(BUFFERS w_2v + 331u + 1u)) > 1u);
}
if (t_38v) {
Descent_124 t_39v = StartDescent_126(BUFFERS w_2v + 0u, source_12v, random_4v.X_0);
Descent_124 descent_40v = t_39v;
uint t_41v = BrightTriangle_221(BUFFERS w_2v + 0u, ADDRESS(surface_11v), ADDRESS(descent_40v));
AT(l_1v).split_1.pick_2.Triangle_1 = t_41v;
}
Begin_222(ADDRESS(AT(l_1v).gloss_2.crossing_1), density_19v, response_18v);
uint t_42v = 5u;
Ray_9 t_43v = shadow_16v;
Vec_4 t_44v = light_15v;
Vec_4 t_45v = climb_17v.Direction_2;
uint t_46v = shadow_16v.From_4;
AT(l_1v).laneCore_0.phase_0 = t_42v;
AT(l_1v).laneCore_0.ray_5 = t_43v;
AT(l_1v).laneCore_0.carried_9 = t_44v;
AT(l_1v).laneCore_0.rise_10 = t_45v;
AT(l_1v).veils_3.ray_0.From_4 = t_46v;
}
struct search_224 { uint trees_0; bool anyHit_1; bool facing_2; }; NAME_TYPE(search_224)
FUNCTION search_224 zero_225(NOTHING) { search_224 v; v.trees_0 = 0u; v.anyHit_1 = false; v.facing_2 = false; return v; }
FUNCTION search_224 search_226(uint p_1v) {
search_224 t_2v = zero_225();
bool t_3v = (p_1v == 5u);
if (!t_3v) {
t_3v = (p_1v == 8u);
}
bool t_4v = t_3v;
if (!t_4v) {
t_4v = (p_1v == 9u);
}
bool t_5v = (p_1v != 6u);
if (t_5v) {
t_5v = (p_1v != 7u);
}
bool t_6v = t_5v;
if (t_6v) {
t_6v = (p_1v != 11u);
}
t_2v.trees_0 = 7u;
t_2v.anyHit_1 = t_4v;
t_2v.facing_2 = t_6v;
search_224 s_7v = t_2v;
uint t_8v = p_1v;
bool t_9v = false;
{
t_9v = (t_8v == 5u);
}
if (!t_9v) {
t_9v = (t_8v == 9u);
}
if (!t_9v) {
t_9v = (t_8v == 10u);
}
if (t_9v) {
s_7v.trees_0 = 1u;
} else {
bool t_10v = false;
{
t_10v = (t_8v == 6u);
}
if (!t_10v) {
t_10v = (t_8v == 11u);
}
if (t_10v) {
s_7v.trees_0 = 2u;
} else {
bool t_11v = false;
{
t_11v = (t_8v == 7u);
}
if (t_11v) {
s_7v.trees_0 = 4u;
} else {
bool t_12v = false;
{
t_12v = (t_8v == 8u);
}
if (t_12v) {
s_7v.trees_0 = 3u;
} else {
}
}
}
}
bool t_13v = s_7v.facing_2;
if (t_13v) {
t_13v = (!s_7v.anyHit_1);
}
s_7v.facing_2 = t_13v;
return s_7v;
}
FUNCTION Hit_6 zero_227(NOTHING) { Hit_6 v; v.Distance_0 = (0.00000000e+00f); v.At_1.X_0 = (0.00000000e+00f); v.At_1.Y_1 = (0.00000000e+00f); v.Face_2 = 0u; return v; }
FUNCTION void SeekTwin_228(CHANGES(Ray_9) ray_1v, Hit_6 hit_2v) {
uint t_3v = (hit_2v.Face_2 / 2u);
float t_4v = (hit_2v.Distance_0 * (1.00024414e+00f));
AT(ray_1v).From_4 = t_3v;
AT(ray_1v).Far_3 = t_4v;
}
FUNCTION bool traceable_229(Ray_9 ray_1v) {
Vec_4 t_2v = Abs_86(ray_1v.Direction_2);
Vec_4 t_3v = t_2v;
float t_4v = Largest_26(t_3v);
uint t_5v = bitsOf(t_4v);
uint longest_6v = t_5v;
uint t_7v = bitsOf((1.00000000e-30f));
bool t_8v = (longest_6v > t_7v);
if (t_8v) {
Vec_4 t_9v = Abs_86(ray_1v.Origin_0);
Vec_4 t_10v = t_9v;
float t_11v = Largest_26(t_10v);
uint t_12v = bitsOf(t_11v);
uint t_13v = max(longest_6v, t_12v);
uint t_14v = bitsOf((3.00000001e+38f));
t_8v = (t_13v < t_14v);
}
return t_8v;
}
struct course_230 { Vec_4 origin_0; Vec_4 inverse_1; uint earlyX_2; uint earlyY_3; uint earlyZ_4; }; NAME_TYPE(course_230)
FUNCTION course_230 zero_231(NOTHING) { course_230 v; v.origin_0.X_0 = (0.00000000e+00f); v.origin_0.Y_1 = (0.00000000e+00f); v.origin_0.Z_2 = (0.00000000e+00f); v.inverse_1.X_0 = (0.00000000e+00f); v.inverse_1.Y_1 = (0.00000000e+00f); v.inverse_1.Z_2 = (0.00000000e+00f); v.earlyX_2 = 0u; v.earlyY_3 = 0u; v.earlyZ_4 = 0u; return v; }
FUNCTION float reciprocal_232(float direction_1v, float least_2v) {
float t_3v = Abs(direction_1v);
float t_4v = Larger_75(t_3v, least_2v);
uint t_5v = bitsOf(t_4v);
uint t_6v = bitsOf(direction_1v);
float t_7v = fromBits((t_5v | (t_6v & 2147483648u)));
return ((1.00000000e+00f) / t_7v);
}
FUNCTION uint signMask_233(float x_1v) {
uint t_2v = bitsOf(x_1v);
return toUint((toInt(t_2v) >> min(toUint(31), 31u)));
}
FUNCTION course_230 courseOf_234(Ray_9 ray_1v) {
Vec_4 d_2v = ray_1v.Direction_2;
Vec_4 t_3v = Abs_86(d_2v);
Vec_4 t_4v = t_3v;
float t_5v = Largest_26(t_4v);
float t_6v = Larger_75((t_5v * (8.67361738e-19f)), (1.00000000e-30f));
float least_7v = t_6v;
course_230 t_8v = zero_231();
Vec_4 t_9v = zero_31();
float t_10v = reciprocal_232(d_2v.X_0, least_7v);
float t_11v = reciprocal_232(d_2v.Y_1, least_7v);
float t_12v = reciprocal_232(d_2v.Z_2, least_7v);
t_9v.X_0 = t_10v;
t_9v.Y_1 = t_11v;
t_9v.Z_2 = t_12v;
uint t_13v = signMask_233(d_2v.X_0);
uint t_14v = signMask_233(d_2v.Y_1);
uint t_15v = signMask_233(d_2v.Z_2);
t_8v.origin_0 = ray_1v.Origin_0;
t_8v.inverse_1 = t_9v;
t_8v.earlyX_2 = (252645135u ^ t_13v);
t_8v.earlyY_3 = (16711935u ^ t_14v);
t_8v.earlyZ_4 = (65535u ^ t_15v);
return t_8v;
}
struct shear_235 { Vec_4 origin_0; Vec_4 slope_1; uint x_2; uint y_3; uint z_4; float near_5; uint from_6; }; NAME_TYPE(shear_235)
FUNCTION float Axis_236(Vec_4 a_1v, uint axis_2v) {
uint t_3v = axis_2v;
bool t_4v = false;
{
t_4v = (t_3v == 0u);
}
if (t_4v) {
return a_1v.X_0;
} else {
bool t_5v = false;
{
t_5v = (t_3v == 1u);
}
if (t_5v) {
return a_1v.Y_1;
} else {
}
}
return a_1v.Z_2;
}
FUNCTION shear_235 zero_237(NOTHING) { shear_235 v; v.origin_0.X_0 = (0.00000000e+00f); v.origin_0.Y_1 = (0.00000000e+00f); v.origin_0.Z_2 = (0.00000000e+00f); v.slope_1.X_0 = (0.00000000e+00f); v.slope_1.Y_1 = (0.00000000e+00f); v.slope_1.Z_2 = (0.00000000e+00f); v.x_2 = 0u; v.y_3 = 0u; v.z_4 = 0u; v.near_5 = (0.00000000e+00f); v.from_6 = 0u; return v; }
FUNCTION shear_235 shearOf_238(Ray_9 ray_1v) {
Vec_4 t_2v = Abs_86(ray_1v.Direction_2);
Vec_4 size_3v = t_2v;
uint z_4v = 2u;
bool t_5v = (size_3v.Y_1 <= size_3v.X_0);
if (t_5v) {
t_5v = (size_3v.Z_2 <= size_3v.X_0);
}
if (t_5v) {
z_4v = 0u;
} else {
if ((size_3v.Z_2 <= size_3v.Y_1)) {
z_4v = 1u;
}
}
uint t_6v = ((z_4v + 1u) % 3u);
uint t_7v = ((z_4v + 2u) % 3u);
uint x_8v = t_6v;
uint y_9v = t_7v;
float t_10v = Axis_236(ray_1v.Direction_2, z_4v);
float along_11v = ((1.00000000e+00f) / t_10v);
shear_235 t_12v = zero_237();
Vec_4 t_13v = zero_31();
float t_14v = Axis_236(ray_1v.Origin_0, x_8v);
float t_15v = Axis_236(ray_1v.Origin_0, y_9v);
float t_16v = Axis_236(ray_1v.Origin_0, z_4v);
t_13v.X_0 = t_14v;
t_13v.Y_1 = t_15v;
t_13v.Z_2 = t_16v;
Vec_4 t_17v = zero_31();
float t_18v = Axis_236(ray_1v.Direction_2, x_8v);
float t_19v = Axis_236(ray_1v.Direction_2, y_9v);
t_17v.X_0 = (t_18v * along_11v);
t_17v.Y_1 = (t_19v * along_11v);
t_17v.Z_2 = (-along_11v);
t_12v.origin_0 = t_13v;
t_12v.slope_1 = t_17v;
t_12v.x_2 = x_8v;
t_12v.y_3 = y_9v;
t_12v.z_4 = z_4v;
t_12v.near_5 = ray_1v.Near_1;
t_12v.from_6 = ray_1v.From_4;
return t_12v;
}
struct siblings_240 { uint first_0; uint slots_1; }; NAME_TYPE(siblings_240)
struct Value_239 { siblings_240 items[16]; }; NAME_TYPE(Value_239)
FUNCTION Value_239 zero_241(NOTHING) { Value_239 v; v.items[0].first_0 = 0u; v.items[0].slots_1 = 0u; v.items[1].first_0 = 0u; v.items[1].slots_1 = 0u; v.items[2].first_0 = 0u; v.items[2].slots_1 = 0u; v.items[3].first_0 = 0u; v.items[3].slots_1 = 0u; v.items[4].first_0 = 0u; v.items[4].slots_1 = 0u; v.items[5].first_0 = 0u; v.items[5].slots_1 = 0u; v.items[6].first_0 = 0u; v.items[6].slots_1 = 0u; v.items[7].first_0 = 0u; v.items[7].slots_1 = 0u; v.items[8].first_0 = 0u; v.items[8].slots_1 = 0u; v.items[9].first_0 = 0u; v.items[9].slots_1 = 0u; v.items[10].first_0 = 0u; v.items[10].slots_1 = 0u; v.items[11].first_0 = 0u; v.items[11].slots_1 = 0u; v.items[12].first_0 = 0u; v.items[12].slots_1 = 0u; v.items[13].first_0 = 0u; v.items[13].slots_1 = 0u; v.items[14].first_0 = 0u; v.items[14].slots_1 = 0u; v.items[15].first_0 = 0u; v.items[15].slots_1 = 0u; return v; }
FUNCTION siblings_240 zero_242(NOTHING) { siblings_240 v; v.first_0 = 0u; v.slots_1 = 0u; return v; }
struct leaves_243 { uint firstRow_0; uint all_1; uint left_2; }; NAME_TYPE(leaves_243)
FUNCTION leaves_243 zero_244(NOTHING) { leaves_243 v; v.firstRow_0 = 0u; v.all_1 = 0u; v.left_2 = 0u; return v; }
FUNCTION uint preferring_245(uint slots_1v, uint early_2v) {
if (((slots_1v & early_2v) != 0u)) {
return (slots_1v & early_2v);
}
return slots_1v;
}
FUNCTION uint nearest_246(READS(course_230) c_1v, uint slots_2v) {
uint t_3v = preferring_245(slots_2v, AT(c_1v).earlyZ_4);
uint t_4v = preferring_245(t_3v, AT(c_1v).earlyY_3);
uint t_5v = preferring_245(t_4v, AT(c_1v).earlyX_2);
return t_5v;
}
struct Value_249 { uint items[2]; }; NAME_TYPE(Value_249)
struct CompactSides_248 { Value_249 Low_0; Value_249 High_1; }; NAME_TYPE(CompactSides_248)
struct CompactNode_247 { Vec_4 Corner_0; uint StepsXY_1; uint StepZAndBias_2; uint Contents_3; uint FirstNode_4; uint FirstRow_5; CompactSides_248 X_6; CompactSides_248 Y_7; CompactSides_248 Z_8; }; NAME_TYPE(CompactNode_247)
FUNCTION CompactNode_247 read_250(TAKES_BUFFERS uint at) { CompactNode_247 v; Quad q; q = quad0(BUFFERS at + 0u); v.Corner_0.X_0 = fromBits(q.x); v.Corner_0.Y_1 = fromBits(q.y); v.Corner_0.Z_2 = fromBits(q.z); v.StepsXY_1 = (q.w); q = quad0(BUFFERS at + 4u); v.StepZAndBias_2 = (q.x); v.Contents_3 = (q.y); v.FirstNode_4 = (q.z); v.FirstRow_5 = (q.w); q = quad0(BUFFERS at + 8u); v.X_6.Low_0.items[0] = (q.x); v.X_6.Low_0.items[1] = (q.y); v.X_6.High_1.items[0] = (q.z); v.X_6.High_1.items[1] = (q.w); q = quad0(BUFFERS at + 12u); v.Y_7.Low_0.items[0] = (q.x); v.Y_7.Low_0.items[1] = (q.y); v.Y_7.High_1.items[0] = (q.z); v.Y_7.High_1.items[1] = (q.w); q = quad0(BUFFERS at + 16u); v.Z_8.Low_0.items[0] = (q.x); v.Z_8.Low_0.items[1] = (q.y); v.Z_8.High_1.items[0] = (q.z); v.Z_8.High_1.items[1] = (q.w); return v; }
struct passage_251 { uint in_0; uint out_1; float start_2; float pace_3; }; NAME_TYPE(passage_251)
FUNCTION passage_251 zero_252(NOTHING) { passage_251 v; v.in_0 = 0u; v.out_1 = 0u; v.start_2 = (0.00000000e+00f); v.pace_3 = (0.00000000e+00f); return v; }
FUNCTION passage_251 passageOf_253(uint low_1v, uint high_2v, float toCorner_3v, float step_4v, float inverse_5v) {
passage_251 t_6v = zero_252();
t_6v.in_0 = low_1v;
t_6v.out_1 = high_2v;
t_6v.start_2 = (toCorner_3v * inverse_5v);
t_6v.pace_3 = (step_4v * inverse_5v);
passage_251 p_7v = t_6v;
if ((inverse_5v < (0.00000000e+00f))) {
uint t_8v = high_2v;
uint t_9v = low_1v;
p_7v.in_0 = t_8v;
p_7v.out_1 = t_9v;
}
return p_7v;
}
FUNCTION int to_254(READS(passage_251) p_1v, uint lines_2v, uint slot_3v, uint bias_4v) {
if ((slot_3v >= 2u)) {
uint t_5v = bitsOf(((toFloat((shiftRight(lines_2v, toUint((8u * slot_3v))) & 255u)) * AT(p_1v).pace_3) + AT(p_1v).start_2));
return toInt(t_5v);
}
float t_6v = fromBits(((shiftLeft(lines_2v, toUint((8u - (8u * slot_3v)))) & 65280u) | bias_4v));
uint t_7v = bitsOf(((t_6v * AT(p_1v).pace_3) + (AT(p_1v).start_2 - ((3.27680000e+04f) * AT(p_1v).pace_3))));
return toInt(t_7v);
}
FUNCTION uint entered_255(READS(course_230) c_1v, READS(CompactNode_247) node_2v, float near_3v, float far_4v) {
Vec_4 t_5v = Sub_85(AT(node_2v).Corner_0, AT(c_1v).origin_0);
Vec_4 t_6v = t_5v;
uint t_7v = (AT(node_2v).StepZAndBias_2 & 4294901760u);
Vec_4 toCorner_8v = t_6v;
uint bias_9v = t_7v;
Vec_4 t_10v = zero_31();
float t_11v = fromBits((AT(node_2v).StepsXY_1 << 16));
float t_12v = fromBits((AT(node_2v).StepsXY_1 & 4294901760u));
float t_13v = fromBits((AT(node_2v).StepZAndBias_2 << 16));
t_10v.X_0 = t_11v;
t_10v.Y_1 = t_12v;
t_10v.Z_2 = t_13v;
Vec_4 step_14v = t_10v;
uint signs_15v = 0u;
uint t_17v = 2u;
UNROLL for (uint i_16v = 0u; i_16v < 2u; i_16v++) {
uint half_18v = i_16v;
uint t_19v = toUint((1u - half_18v));
uint t_20v = toUint((1u - half_18v));
passage_251 t_21v = passageOf_253(AT(node_2v).X_6.Low_0.items[t_19v], AT(node_2v).X_6.High_1.items[t_20v], toCorner_8v.X_0, step_14v.X_0, AT(c_1v).inverse_1.X_0);
passage_251 x_22v = t_21v;
uint t_23v = toUint((1u - half_18v));
uint t_24v = toUint((1u - half_18v));
passage_251 t_25v = passageOf_253(AT(node_2v).Y_7.Low_0.items[t_23v], AT(node_2v).Y_7.High_1.items[t_24v], toCorner_8v.Y_1, step_14v.Y_1, AT(c_1v).inverse_1.Y_1);
passage_251 y_26v = t_25v;
uint t_27v = toUint((1u - half_18v));
uint t_28v = toUint((1u - half_18v));
passage_251 t_29v = passageOf_253(AT(node_2v).Z_8.Low_0.items[t_27v], AT(node_2v).Z_8.High_1.items[t_28v], toCorner_8v.Z_2, step_14v.Z_2, AT(c_1v).inverse_1.Z_2);
passage_251 z_30v = t_29v;
uint t_32v = 4u;
UNROLL for (uint i_31v = 0u; i_31v < 4u; i_31v++) {
uint fromLast_33v = i_31v;
uint slot_34v = (3u - fromLast_33v);
int t_35v = to_254(ADDRESS(x_22v), x_22v.in_0, slot_34v, bias_9v);
int t_36v = to_254(ADDRESS(y_26v), y_26v.in_0, slot_34v, bias_9v);
int t_37v = to_254(ADDRESS(z_30v), z_30v.in_0, slot_34v, bias_9v);
uint t_38v = bitsOf(near_3v);
int t_39v = max(max(max(t_35v, t_36v), t_37v), toInt(t_38v));
int entry_40v = t_39v;
int t_41v = to_254(ADDRESS(x_22v), x_22v.out_1, slot_34v, bias_9v);
int t_42v = to_254(ADDRESS(y_26v), y_26v.out_1, slot_34v, bias_9v);
int t_43v = to_254(ADDRESS(z_30v), z_30v.out_1, slot_34v, bias_9v);
uint t_44v = bitsOf(far_4v);
int t_45v = min(min(min(t_41v, t_42v), t_43v), toInt(t_44v));
int exit_46v = t_45v;
float t_47v = fromBits(toUint(entry_40v));
float t_48v = fromBits(toUint(exit_46v));
uint t_49v = bitsOf((t_47v - (t_48v * (1.00000381e+00f))));
signs_15v = ((signs_15v << 4) | (t_49v >> 28));
}
}
return (((signs_15v >> 3) & 286331153u) * 15u);
}
struct TriangleRow_256 { float A_0; float B_1; float C_2; uint Triangle_3; }; NAME_TYPE(TriangleRow_256)
FUNCTION TriangleRow_256 read_257(TAKES_BUFFERS uint at) { TriangleRow_256 v; Quad q; q = quad0(BUFFERS at + 0u); v.A_0 = fromBits(q.x); v.B_1 = fromBits(q.y); v.C_2 = fromBits(q.z); v.Triangle_3 = (q.w); return v; }
FUNCTION Vec_4 corner_258(READS(shear_235) s_1v, Vec_4 p_2v) {
float depth_3v = exactDifference(AT(s_1v).origin_0.Z_2, p_2v.Z_2);
Vec_4 t_4v = zero_31();
t_4v.X_0 = exactDifference(exactDifference(AT(s_1v).origin_0.X_0, p_2v.X_0), exactProduct(AT(s_1v).slope_1.X_0, depth_3v));
t_4v.Y_1 = exactDifference(exactDifference(AT(s_1v).origin_0.Y_1, p_2v.Y_1), exactProduct(AT(s_1v).slope_1.Y_1, depth_3v));
t_4v.Z_2 = depth_3v;
return t_4v;
}
FUNCTION void testTriangle_259(READS(shear_235) s_1v, Vec_4 first_2v, Vec_4 second_3v, Vec_4 third_4v, uint triangle_5v, CHANGES(Hit_6) hit_6v) {
Vec_4 t_7v = corner_258(ADDRESS(AT(s_1v)), first_2v);
Vec_4 t_8v = corner_258(ADDRESS(AT(s_1v)), second_3v);
Vec_4 t_9v = corner_258(ADDRESS(AT(s_1v)), third_4v);
Vec_4 t_10v = t_7v;
Vec_4 t_11v = t_8v;
Vec_4 t_12v = t_9v;
Vec_4 a_13v = t_10v;
Vec_4 b_14v = t_11v;
Vec_4 c_15v = t_12v;
float weightA_16v = exactDifference(exactProduct(c_15v.X_0, b_14v.Y_1), exactProduct(c_15v.Y_1, b_14v.X_0));
float weightB_17v = exactDifference(exactProduct(a_13v.X_0, c_15v.Y_1), exactProduct(a_13v.Y_1, c_15v.X_0));
float weightC_18v = exactDifference(exactProduct(b_14v.X_0, a_13v.Y_1), exactProduct(b_14v.Y_1, a_13v.X_0));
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
float facing_24v = exactProduct(share_23v, AT(s_1v).slope_1.Z_2);
float distance_25v = exactProduct(exactSum(exactSum(exactProduct(weightA_16v, a_13v.Z_2), exactProduct(weightB_17v, b_14v.Z_2)), exactProduct(weightC_18v, c_15v.Z_2)), facing_24v);
bool t_26v = (AT(s_1v).near_5 < distance_25v);
if (t_26v) {
t_26v = (distance_25v < AT(hit_6v).Distance_0);
}
bool t_27v = t_26v;
if (t_27v) {
t_27v = (triangle_5v != AT(s_1v).from_6);
}
if (t_27v) {
Hit_6 t_28v = zero_227();
Vec_7 t_29v = zero_41();
t_29v.X_0 = exactProduct(weightB_17v, share_23v);
t_29v.Y_1 = exactProduct(weightC_18v, share_23v);
uint t_30v = bitsOf(facing_24v);
t_28v.Distance_0 = distance_25v;
t_28v.At_1 = t_29v;
t_28v.Face_2 = ((2u * triangle_5v) + ((~t_30v) >> 31));
AT(hit_6v) = t_28v;
}
}
FUNCTION void testNext_260(TAKES_BUFFERS CHANGES(leaves_243) l_1v, Span rows_2v, READS(shear_235) ray_3v, CHANGES(Hit_6) hit_4v) {
uint before_5v = ((AT(l_1v).left_2 - 1u) & ~AT(l_1v).left_2);
AT(l_1v).left_2 = (AT(l_1v).left_2 & (AT(l_1v).left_2 - 1u));
uint t_6v = onesIn((AT(l_1v).all_1 & before_5v));
uint row_7v = (AT(l_1v).firstRow_0 + (3u * t_6v));
uint t_8v = toUint((row_7v + AT(ray_3v).x_2));
uint t_9v = toUint((row_7v + AT(ray_3v).y_3));
uint t_10v = toUint((row_7v + AT(ray_3v).z_4));
TriangleRow_256 t_11v = read_257(BUFFERS rows_2v.at + t_8v * 4u);
TriangleRow_256 t_12v = read_257(BUFFERS rows_2v.at + t_9v * 4u);
TriangleRow_256 t_13v = read_257(BUFFERS rows_2v.at + t_10v * 4u);
TriangleRow_256 x_14v = t_11v;
TriangleRow_256 y_15v = t_12v;
TriangleRow_256 z_16v = t_13v;
Vec_4 t_17v = zero_31();
t_17v.X_0 = x_14v.A_0;
t_17v.Y_1 = y_15v.A_0;
t_17v.Z_2 = z_16v.A_0;
Vec_4 t_18v = zero_31();
t_18v.X_0 = x_14v.B_1;
t_18v.Y_1 = y_15v.B_1;
t_18v.Z_2 = z_16v.B_1;
Vec_4 t_19v = zero_31();
t_19v.X_0 = x_14v.C_2;
t_19v.Y_1 = y_15v.C_2;
t_19v.Z_2 = z_16v.C_2;
testTriangle_259(ADDRESS(AT(ray_3v)), t_17v, t_18v, t_19v, z_16v.Triangle_3, ADDRESS(AT(hit_4v)));
}
FUNCTION Hit_6 traceCompact_261(TAKES_BUFFERS Span tree_1v, Span rows_2v, Ray_9 ray_3v, bool anyHit_4v) {
Hit_6 t_5v = zero_227();
t_5v.Distance_0 = ray_3v.Far_3;
t_5v.Face_2 = 4294967295u;
Hit_6 hit_6v = t_5v;
bool t_7v = traceable_229(ray_3v);
if ((!t_7v)) {
return hit_6v;
}
course_230 t_8v = courseOf_234(ray_3v);
shear_235 t_9v = shearOf_238(ray_3v);
course_230 t_10v = t_8v;
shear_235 t_11v = t_9v;
course_230 boxRay_12v = t_10v;
shear_235 leafRay_13v = t_11v;
Value_239 stack_14v = zero_241();
uint top_15v = 0u;
siblings_240 t_16v = zero_242();
t_16v.first_0 = 0u;
t_16v.slots_1 = 8u;
leaves_243 t_17v = zero_244();
siblings_240 t_18v = t_16v;
leaves_243 t_19v = t_17v;
siblings_240 nodes_20v = t_18v;
leaves_243 triangles_21v = t_19v;
for (;;) {
if ((triangles_21v.left_2 == 0u)) {
uint t_22v = nearest_246(ADDRESS(boxRay_12v), (nodes_20v.slots_1 & 2290649224u));
uint next_23v = t_22v;
nodes_20v.slots_1 = (nodes_20v.slots_1 ^ next_23v);
uint t_24v = onesIn(((nodes_20v.slots_1 & 1145324612u) & ((next_23v >> 1) - 1u)));
uint t_25v = toUint((nodes_20v.first_0 + t_24v));
CompactNode_247 node_26v = read_250(BUFFERS tree_1v.at + t_25v * 20u);
uint t_27v = entered_255(ADDRESS(boxRay_12v), ADDRESS(node_26v), ray_3v.Near_1, hit_6v.Distance_0);
uint entered_28v = (t_27v & node_26v.Contents_3);
leaves_243 t_29v = zero_244();
t_29v.firstRow_0 = node_26v.FirstRow_5;
t_29v.all_1 = (node_26v.Contents_3 & ~2290649224u);
t_29v.left_2 = (entered_28v & ~2290649224u);
triangles_21v = t_29v;
if (((entered_28v & 2290649224u) != 0u)) {
if (((nodes_20v.slots_1 & 2290649224u) != 0u)) {
uint t_30v = toUint(top_15v);
stack_14v.items[t_30v] = nodes_20v;
top_15v = (top_15v + 1u);
}
siblings_240 t_31v = zero_242();
t_31v.first_0 = node_26v.FirstNode_4;
t_31v.slots_1 = ((entered_28v & 2290649224u) | ((node_26v.Contents_3 & 2290649224u) >> 1));
nodes_20v = t_31v;
} else {
bool t_32v = ((nodes_20v.slots_1 & 2290649224u) == 0u);
if (t_32v) {
t_32v = (top_15v > 0u);
}
if (t_32v) {
top_15v = (top_15v - 1u);
uint t_33v = toUint(top_15v);
nodes_20v = stack_14v.items[t_33v];
}
}
}
uint tested_34v = 0u;
for (;;) {
bool t_35v = (triangles_21v.left_2 != 0u);
if (t_35v) {
t_35v = (tested_34v < 3u);
}
if (!t_35v) break;
testNext_260(BUFFERS ADDRESS(triangles_21v), rows_2v, ADDRESS(leafRay_13v), ADDRESS(hit_6v));
tested_34v = (tested_34v + 1u);
}
bool t_36v = ((triangles_21v.left_2 | (nodes_20v.slots_1 & 2290649224u)) == 0u);
if (!t_36v) {
bool t_37v = anyHit_4v;
if (t_37v) {
t_37v = (hit_6v.Face_2 != 4294967295u);
}
t_36v = t_37v;
}
if (t_36v) {
return hit_6v;
}
}
}
FUNCTION Hit_6 Trace_262(TAKES_BUFFERS uint t_1v, Ray_9 ray_2v, bool anyHit_3v) {
Hit_6 t_4v = traceCompact_261(BUFFERS spanOf(word0(BUFFERS t_1v + 0u), word0(BUFFERS t_1v + 0u + 1u)), spanOf(word0(BUFFERS t_1v + 2u), word0(BUFFERS t_1v + 2u + 1u)), ray_2v, anyHit_3v);
return t_4v;
}
FUNCTION bool AreTwins_263(TAKES_BUFFERS uint s_1v, uint back_2v, uint front_3v) {
if (((front_3v & 1u) != 0u)) {
return false;
}
Plane_80 first_4v = zero_81();
Plane_80 second_5v = zero_81();
PlaneOf_89(BUFFERS s_1v, back_2v, ADDRESS(first_4v));
PlaneOf_89(BUFFERS s_1v, front_3v, ADDRESS(second_5v));
float t_6v = Dot_37(first_4v.Facing_0, second_5v.Facing_0);
return (t_6v > (9.99000013e-01f));
}
FUNCTION Hit_6 find_264(TAKES_BUFFERS uint w_1v, Ray_9 ray_2v, search_224 s_3v) {
Hit_6 t_4v = zero_227();
t_4v.Distance_0 = ray_2v.Far_3;
t_4v.Face_2 = 4294967295u;
Hit_6 t_5v = zero_227();
t_5v.Face_2 = 4294967295u;
Hit_6 t_6v = t_4v;
Hit_6 t_7v = t_5v;
Hit_6 hit_8v = t_6v;
Hit_6 back_9v = t_7v;
uint trees_10v = (s_3v.trees_0 & (1u | (((FEATURES & 8u) != 0u ? word0(BUFFERS w_1v + 329u) : 0u))));
for (;;) {
if (!(trees_10v != 0u)) break;
uint t_11v = (trees_10v & (0u - trees_10v));
Ray_9 t_12v = ray_2v;
uint tree_13v = t_11v;
Ray_9 part_14v = t_12v;
part_14v.Far_3 = hit_8v.Distance_0;
if ((tree_13v == 1u)) {
part_14v.Near_1 = (0.00000000e+00f);
}
if ((back_9v.Face_2 != 4294967295u)) {
SeekTwin_228(ADDRESS(part_14v), back_9v);
}
uint t_15v = toUint((tree_13v / 2u));
Hit_6 t_16v = Trace_262(BUFFERS w_1v + 317u + t_15v * 4u, part_14v, s_3v.anyHit_1);
Hit_6 found_17v = t_16v;
bool t_18v = (back_9v.Face_2 == 4294967295u);
if (t_18v) {
t_18v = s_3v.facing_2;
}
bool t_19v = t_18v;
if (t_19v) {
bool t_20v = HasTwin_88(BUFFERS w_1v + 0u, (found_17v.Face_2 / 2u));
t_19v = t_20v;
}
bool t_21v = t_19v;
if (t_21v) {
t_21v = ((found_17v.Face_2 & 1u) == 1u);
}
if (t_21v) {
back_9v = found_17v;
continue;
}
bool t_22v = (back_9v.Face_2 != 4294967295u);
if (t_22v) {
bool t_23v = AreTwins_263(BUFFERS w_1v + 0u, back_9v.Face_2, found_17v.Face_2);
t_22v = (!t_23v);
}
if (t_22v) {
found_17v = back_9v;
}
uint t_24v = (trees_10v ^ tree_13v);
uint t_25v = 4294967295u;
trees_10v = t_24v;
back_9v.Face_2 = t_25v;
if ((found_17v.Face_2 != 4294967295u)) {
hit_8v = found_17v;
if (s_3v.anyHit_1) {
break;
}
}
}
return hit_8v;
}
FUNCTION bool MustGlimpse_265(TAKES_BUFFERS uint s_1v, READS(Path_2) p_2v, uint face_3v) {
bool t_4v = (face_3v != 4294967295u);
if (t_4v) {
t_4v = (AT(p_2v).veils_7 == 0u);
}
bool t_5v = t_4v;
if (t_5v) {
uint t_6v = MaterialOf_131(BUFFERS s_1v, (face_3v / 2u));
t_5v = (((word0(BUFFERS t_6v + 9u)) & 96u) == 32u);
}
return t_5v;
}
FUNCTION float responseTo_266(READS(Path_2) p_1v, Vec_4 direction_2v) {
if ((AT(p_1v).response_8 != (0.00000000e+00f))) {
return AT(p_1v).response_8;
}
float t_3v = Response_183(ADDRESS(AT(p_1v).From_1), direction_2v);
return t_3v;
}
FUNCTION float foundShare_267(float density_1v, float response_2v) {
float t_3v = powerHeuristic_210((response_2v * (1.11408460e+00f)), density_1v);
return t_3v;
}
FUNCTION Vec_4 found_268(TAKES_BUFFERS uint k_1v, READS(Path_2) p_2v, Vec_4 direction_3v) {
if ((toInt(spanOf(word0(BUFFERS k_1v + 2u), word0(BUFFERS k_1v + 2u + 1u)).count) == 1)) {
return read_83(BUFFERS spanOf(word0(BUFFERS k_1v + 2u), word0(BUFFERS k_1v + 2u + 1u)).at + 0u * 4u + 0u);
}
float t_4v = Sqrt(((direction_3v.X_0 * direction_3v.X_0) + (direction_3v.Z_2 * direction_3v.Z_2)));
float sine_5v = t_4v;
float t_6v = turnOf_178(direction_3v.X_0, direction_3v.Z_2);
float t_7v = fraction_122((t_6v + ((1.50000000e+00f) - fromBits(word0(BUFFERS k_1v + 6u)))));
uint t_8v = min(toUint(toInt((t_7v * toFloat((word0(BUFFERS k_1v + 0u)))))), ((word0(BUFFERS k_1v + 0u)) - 1u));
uint x_9v = t_8v;
float t_10v = turnOf_178(direction_3v.Y_1, sine_5v);
float t_11v = saturate_77(((2.00000000e+00f) * t_10v));
uint t_12v = min(toUint(toInt((t_11v * toFloat((word0(BUFFERS k_1v + 1u)))))), ((word0(BUFFERS k_1v + 1u)) - 1u));
uint y_13v = t_12v;
uint t_14v = toUint(((y_13v * (word0(BUFFERS k_1v + 0u))) + x_9v));
uint t_15v = spanOf(word0(BUFFERS k_1v + 2u), word0(BUFFERS k_1v + 2u + 1u)).at + t_14v * 4u;
float t_16v = responseTo_266(ADDRESS(AT(p_2v)), direction_3v);
float t_17v = foundShare_267((fromBits(word0(BUFFERS t_15v + 3u)) / (sine_5v + (9.99999972e-10f))), t_16v);
Vec_4 t_18v = Scale_32(read_83(BUFFERS t_15v + 0u), t_17v);
return t_18v;
}
FUNCTION Vec_4 collect_269(CHANGES(Path_2) p_1v, Vec_4 radiance_2v) {
Vec_4 light_3v = zero_31();
Vec_4 t_4v = Mul_152(AT(p_1v).Sample_0.Weight_5, radiance_2v);
light_3v = t_4v;
Vec_4 t_5v = Add_200(AT(p_1v).Sample_0.Light_1, light_3v);
AT(p_1v).Sample_0.Light_1 = t_5v;
return light_3v;
}
FUNCTION float Area_270(TAKES_BUFFERS uint s_1v, uint triangle_2v) {
Value_82 t_3v = Corners_84(BUFFERS s_1v, triangle_2v);
Vec_4 a_4v = t_3v.result_0;
Vec_4 b_5v = t_3v.result_1;
Vec_4 c_6v = t_3v.result_2;
Vec_4 t_7v = Sub_85(b_5v, a_4v);
Vec_4 t_8v = t_7v;
Vec_4 t_9v = Sub_85(c_6v, a_4v);
Vec_4 t_10v = Cross_36(t_8v, t_9v);
Vec_4 t_11v = t_10v;
float t_12v = Length_219(t_11v);
return (t_12v / (2.00000000e+00f));
}
FUNCTION float lampChance_271(TAKES_BUFFERS uint s_1v, READS(Surface_8) surface_2v, uint lamp_3v) {
uint t_4v = 0u;
float t_5v = (1.00000000e+00f);
uint index_6v = t_4v;
float chance_7v = t_5v;
uint t_8v = toUint(lamp_3v);
if (((word0(BUFFERS spanOf(word0(BUFFERS s_1v + 276u), word0(BUFFERS s_1v + 276u + 1u)).at + t_8v * 24u + 4u)) > 0u)) {
index_6v = (word0(BUFFERS s_1v + 296u));
}
for (;;) {
uint t_9v = toUint(index_6v);
if (!((word0(BUFFERS spanOf(word0(BUFFERS s_1v + 278u), word0(BUFFERS s_1v + 278u + 1u)).at + t_9v * 16u + 13u)) != 0u)) break;
uint t_10v = toUint(index_6v);
uint t_11v = spanOf(word0(BUFFERS s_1v + 278u), word0(BUFFERS s_1v + 278u + 1u)).at + t_10v * 16u;
bool t_12v = isRemote_128(BUFFERS t_11v, ADDRESS(AT(surface_2v)));
if (t_12v) {
uint t_13v = toUint(lamp_3v);
return ((chance_7v * toFloat((word0(BUFFERS spanOf(word0(BUFFERS s_1v + 276u), word0(BUFFERS s_1v + 276u + 1u)).at + t_13v * 24u + 7u)))) / toFloat((word0(BUFFERS t_11v + 12u))));
}
float t_14v = firstShare_133(BUFFERS s_1v, t_11v, ADDRESS(AT(surface_2v)));
float share_15v = t_14v;
if ((share_15v < (0.00000000e+00f))) {
return (0.00000000e+00f);
}
index_6v = (word0(BUFFERS t_11v + 13u));
if ((lamp_3v >= (word0(BUFFERS t_11v + 14u)))) {
uint t_16v = (index_6v + 1u);
float t_17v = ((1.00000000e+00f) - share_15v);
index_6v = t_16v;
share_15v = t_17v;
}
chance_7v = (chance_7v * share_15v);
}
return chance_7v;
}
FUNCTION float bounceShare_272(TAKES_BUFFERS uint s_1v, uint lamp_2v, float area_3v, READS(Path_2) p_4v, Vec_4 direction_5v, Hit_6 hit_6v) {
Value_82 t_7v = Corners_84(BUFFERS s_1v, (hit_6v.Face_2 / 2u));
Vec_4 a_8v = t_7v.result_0;
Vec_4 b_9v = t_7v.result_1;
Vec_4 c_10v = t_7v.result_2;
if ((AT(p_4v).bends_9 > 0u)) {
Vec_4 t_11v = Blend_91(a_8v, b_9v, c_10v, hit_6v.At_1);
Vec_4 t_12v = t_11v;
Vec_4 t_13v = Sub_85(t_12v, AT(p_4v).From_1.Origin_0);
Vec_4 straight_14v = t_13v;
Vec_4 t_15v = Unit_38(straight_14v);
float t_16v = Length_219(straight_14v);
Vec_4 t_17v = t_15v;
float t_18v = t_16v;
direction_5v = t_17v;
hit_6v.Distance_0 = t_18v;
}
float t_19v = lampChance_271(BUFFERS s_1v, ADDRESS(AT(p_4v).From_1), lamp_2v);
Vec_4 t_20v = Sub_85(b_9v, a_8v);
Vec_4 t_21v = t_20v;
Vec_4 t_22v = Sub_85(c_10v, a_8v);
Vec_4 t_23v = Cross_36(t_21v, t_22v);
Vec_4 t_24v = t_23v;
Vec_4 t_25v = Unit_38(t_24v);
float t_26v = Dot_37(direction_5v, t_25v);
float t_27v = perSteradian_156((t_19v / area_3v), hit_6v.Distance_0, t_26v);
float density_28v = t_27v;
float t_29v = responseTo_266(ADDRESS(AT(p_4v)), direction_5v);
float t_30v = foundShare_267(density_28v, t_29v);
return t_30v;
}
FUNCTION Vec_4 glowFound_273(TAKES_BUFFERS uint s_1v, READS(Path_2) p_2v, Vec_4 direction_3v, Hit_6 hit_4v) {
uint triangle_5v = (hit_4v.Face_2 / 2u);
Vec_4 t_6v = Emission_153(BUFFERS s_1v, triangle_5v, hit_4v.At_1);
Vec_4 radiance_7v = t_6v;
uint t_8v = toUint(triangle_5v);
uint lamp_9v = (word0(BUFFERS spanOf(word0(BUFFERS s_1v + 290u), word0(BUFFERS s_1v + 290u + 1u)).at + t_8v * 1u));
if ((lamp_9v != 4294967295u)) {
float t_10v = Area_270(BUFFERS s_1v, triangle_5v);
float t_11v = bounceShare_272(BUFFERS s_1v, lamp_9v, t_10v, ADDRESS(AT(p_2v)), direction_3v, hit_4v);
Vec_4 t_12v = Scale_32(radiance_7v, t_11v);
return t_12v;
}
return radiance_7v;
}
FUNCTION Crossing_15 zero_274(NOTHING) { Crossing_15 v; v.straight_0.X_0 = (0.00000000e+00f); v.straight_0.Y_1 = (0.00000000e+00f); v.straight_0.Z_2 = (0.00000000e+00f); v.bent_1.X_0 = (0.00000000e+00f); v.bent_1.Y_1 = (0.00000000e+00f); v.bent_1.Z_2 = (0.00000000e+00f); v.narrowing_2 = (0.00000000e+00f); v.medium_3 = 0u; v.since_4 = (0.00000000e+00f); v.slant_5 = (0.00000000e+00f); return v; }
FUNCTION float transmission_275(TAKES_BUFFERS uint s_1v, uint triangle_2v, Vec_7 at_3v) {
uint t_4v = toUint(triangle_2v);
uint t_5v = spanOf(word0(BUFFERS s_1v + 2u), word0(BUFFERS s_1v + 2u + 1u)).at + t_4v * 4u;
uint t_6v = toUint((word0(BUFFERS t_5v + 3u)));
uint t_7v = spanOf(word0(BUFFERS s_1v + 4u), word0(BUFFERS s_1v + 4u + 1u)).at + t_6v * 30u;
if (((word0(BUFFERS t_7v + 12u)) == 4294967295u)) {
return fromBits(word0(BUFFERS t_7v + 7u));
}
Color_140 t_8v = lookUp_151(BUFFERS s_1v, (word0(BUFFERS t_7v + 12u)), t_5v, at_3v);
Color_140 t_9v = t_8v;
return (fromBits(word0(BUFFERS t_7v + 7u)) * t_9v.RGB_0.X_0);
}
FUNCTION bool refracts_276(TAKES_BUFFERS uint m_1v) {
bool t_2v = (((word0(BUFFERS m_1v + 9u)) & 16u) != 0u);
if (t_2v) {
t_2v = (fromBits(word0(BUFFERS m_1v + 13u + 8u)) > (0.00000000e+00f));
}
return t_2v;
}
FUNCTION float indexOf_277(TAKES_BUFFERS uint s_1v, uint medium_2v) {
if ((medium_2v < 2u)) {
return (1.00000000e+00f);
}
uint t_3v = toUint((medium_2v - 2u));
float t_4v = Smaller_27(fromBits(word0(BUFFERS spanOf(word0(BUFFERS s_1v + 4u), word0(BUFFERS s_1v + 4u + 1u)).at + t_3v * 30u + 13u + 6u)), (1.00000000e+02f));
return t_4v;
}
FUNCTION float decayed_278(float x_1v) {
float t_2v = positive_76(x_1v);
float halvings_3v = (t_2v / (6.93147182e-01f));
if ((halvings_3v >= (6.40000000e+01f))) {
return (0.00000000e+00f);
}
int whole_4v = toInt((halvings_3v + (5.00000000e-01f)));
float y_5v = ((toFloat(whole_4v) - halvings_3v) * (6.93147182e-01f));
float t_6v = fromBits((toUint(toInt((toUint(127) - toUint(whole_4v)))) << 23));
return (t_6v * ((1.00000000e+00f) + (y_5v * ((1.00000000e+00f) + (y_5v * ((5.00000000e-01f) + (y_5v * ((1.66666672e-01f) + (y_5v * ((4.16666679e-02f) + (y_5v * (8.33333377e-03f))))))))))));
}
FUNCTION Vec_4 left_279(TAKES_BUFFERS uint m_1v, float metres_2v) {
Vec_4 t_3v = zero_31();
float t_4v = decayed_278((fromBits(word0(BUFFERS m_1v + 9u + 0u)) * metres_2v));
float t_5v = decayed_278((fromBits(word0(BUFFERS m_1v + 9u + 1u)) * metres_2v));
float t_6v = decayed_278((fromBits(word0(BUFFERS m_1v + 9u + 2u)) * metres_2v));
t_3v.X_0 = t_4v;
t_3v.Y_1 = t_5v;
t_3v.Z_2 = t_6v;
return t_3v;
}
FUNCTION void absorb_280(TAKES_BUFFERS uint s_1v, CHANGES(Crossing_15) c_2v, float distance_3v) {
if ((AT(c_2v).medium_3 >= 2u)) {
uint t_4v = toUint((AT(c_2v).medium_3 - 2u));
Vec_4 t_5v = left_279(BUFFERS spanOf(word0(BUFFERS s_1v + 4u), word0(BUFFERS s_1v + 4u + 1u)).at + t_4v * 30u + 13u, ((distance_3v - AT(c_2v).since_4) * AT(c_2v).slant_5));
Vec_4 t_6v = Mul_152(AT(c_2v).bent_1, t_5v);
AT(c_2v).bent_1 = t_6v;
}
AT(c_2v).since_4 = distance_3v;
}
FUNCTION void crossFace_281(TAKES_BUFFERS uint s_1v, CHANGES(Crossing_15) c_2v, Hit_6 hit_3v, float cosine_4v) {
uint t_5v = toUint((hit_3v.Face_2 / 2u));
uint own_6v = (2u + (word0(BUFFERS spanOf(word0(BUFFERS s_1v + 2u), word0(BUFFERS s_1v + 2u + 1u)).at + t_5v * 4u + 3u)));
float t_7v = indexOf_277(BUFFERS s_1v, own_6v);
float index_8v = t_7v;
float t_9v = Larger_75(((1.00000000e+00f) - (((1.00000000e+00f) - (cosine_4v * cosine_4v)) / (index_8v * index_8v))), (9.99999994e-09f));
float t_10v = Sqrt(t_9v);
float slant_11v = (cosine_4v / t_10v);
bool t_12v = ((hit_3v.Face_2 & 1u) == 1u);
if (t_12v) {
t_12v = (AT(c_2v).medium_3 == 0u);
}
if (t_12v) {
Vec_4 t_13v = zero_31();
Vec_4 t_14v = Add_200(AT(c_2v).straight_0, AT(c_2v).bent_1);
uint t_15v = own_6v;
float t_16v = slant_11v;
Vec_4 t_17v = t_13v;
Vec_4 t_18v = t_14v;
AT(c_2v).medium_3 = t_15v;
AT(c_2v).slant_5 = t_16v;
AT(c_2v).straight_0 = t_17v;
AT(c_2v).bent_1 = t_18v;
}
absorb_280(BUFFERS s_1v, ADDRESS(AT(c_2v)), hit_3v.Distance_0);
if (((hit_3v.Face_2 & 1u) == 0u)) {
uint t_19v = own_6v;
float t_20v = slant_11v;
AT(c_2v).medium_3 = t_19v;
AT(c_2v).slant_5 = t_20v;
} else {
if ((AT(c_2v).medium_3 == own_6v)) {
AT(c_2v).medium_3 = 1u;
}
}
}
FUNCTION bool Cross_282(TAKES_BUFFERS uint s_1v, CHANGES(Crossing_15) c_2v, Vec_4 direction_3v, Hit_6 hit_4v) {
uint t_5v = MaterialOf_131(BUFFERS s_1v, (hit_4v.Face_2 / 2u));
uint t_6v = (hit_4v.Face_2 / 2u);
uint t_7v = t_5v;
uint triangle_8v = t_6v;
uint t_9v = t_7v;
if ((((word0(BUFFERS t_9v + 9u)) & 32u) != 0u)) {
return true;
}
Color_140 t_10v = Base_155(BUFFERS s_1v, triangle_8v, hit_4v.At_1);
Color_140 base_11v = t_10v;
Vec_4 t_12v = Grey_104(((1.00000000e+00f) - base_11v.Alpha_1));
Vec_4 t_13v = zero_31();
Vec_4 t_14v = t_12v;
Vec_4 t_15v = t_13v;
Vec_4 open_16v = t_14v;
Vec_4 bending_17v = t_15v;
if ((((word0(BUFFERS t_9v + 9u)) & 16u) != 0u)) {
Lobe_14 l_18v = zero_160();
lobeAt_174(BUFFERS s_1v, triangle_8v, hit_4v.At_1, direction_3v, ADDRESS(l_18v));
float t_19v = transmission_275(BUFFERS s_1v, triangle_8v, hit_4v.At_1);
Vec_4 t_20v = Scale_32(base_11v.RGB_0, t_19v);
Vec_4 tint_21v = t_20v;
bool t_22v = false;
{
bool t_23v = refracts_276(BUFFERS t_9v);
bool t_24v = t_23v;
if (t_24v) {
t_24v = ((hit_4v.Face_2 & 1u) == 1u);
}
t_22v = (true == t_24v);
}
if (t_22v) {
crossFace_281(BUFFERS s_1v, ADDRESS(AT(c_2v)), hit_4v, l_18v.Cosine_2);
Vec_4 t_25v = Scale_32(tint_21v, l_18v.Body_4);
Vec_4 t_26v = Mul_152(AT(c_2v).bent_1, t_25v);
AT(c_2v).bent_1 = t_26v;
Vec_4 t_27v = Grey_104((1.00000000e+00f));
open_16v = t_27v;
} else {
bool t_28v = false;
{
bool t_29v = refracts_276(BUFFERS t_9v);
t_28v = (true == t_29v);
}
if (t_28v) {
crossFace_281(BUFFERS s_1v, ADDRESS(AT(c_2v)), hit_4v, l_18v.Cosine_2);
Vec_4 t_30v = Scale_32(tint_21v, ((base_11v.Alpha_1 * ((1.00000000e+00f) - l_18v.metallic_5)) / ((2.00000000e+00f) - (l_18v.Body_4 / (((1.00000000e+00f) - l_18v.metallic_5) + (2.00000001e-38f))))));
bending_17v = t_30v;
} else {
bool t_31v = false;
{
t_31v = (true == (l_18v.Roughness_3 == (0.00000000e+00f)));
}
if (t_31v) {
Vec_4 t_32v = AddScaled_43(open_16v, tint_21v, (base_11v.Alpha_1 * l_18v.Body_4));
open_16v = t_32v;
} else {
Vec_4 t_33v = Scale_32(tint_21v, (base_11v.Alpha_1 * l_18v.Body_4));
bending_17v = t_33v;
}
}
}
}
Vec_4 t_34v = Mul_152(AT(c_2v).straight_0, open_16v);
Vec_4 t_35v = Add_200(open_16v, bending_17v);
Vec_4 t_36v = Mul_152(AT(c_2v).bent_1, t_35v);
Vec_4 t_37v = t_36v;
Vec_4 t_38v = Mul_152(AT(c_2v).straight_0, bending_17v);
Vec_4 t_39v = Add_200(t_37v, t_38v);
Vec_4 t_40v = t_34v;
Vec_4 t_41v = t_39v;
AT(c_2v).straight_0 = t_40v;
AT(c_2v).bent_1 = t_41v;
float t_42v = Sum_119(AT(c_2v).straight_0);
float t_43v = Sum_119(AT(c_2v).bent_1);
return ((t_42v + t_43v) > (0.00000000e+00f));
}
FUNCTION Vec_4 Crossed_283(TAKES_BUFFERS uint s_1v, CHANGES(Crossing_15) c_2v, float far_3v) {
if ((far_3v < (3.00000001e+38f))) {
absorb_280(BUFFERS s_1v, ADDRESS(AT(c_2v)), far_3v);
}
Vec_4 t_4v = AddScaled_43(AT(c_2v).straight_0, AT(c_2v).bent_1, AT(c_2v).narrowing_2);
return t_4v;
}
FUNCTION Vec_4 glimpseThrough_284(TAKES_BUFFERS uint s_1v, CHANGES(Path_2) p_2v, Vec_4 direction_3v, Hit_6 hit_4v) {
Crossing_15 c_5v = zero_274();
Begin_222(ADDRESS(c_5v), (-1.00000000e+00f), (0.00000000e+00f));
float t_6v = AT(p_2v).glimpsedGlass_13;
float t_7v = hit_4v.Distance_0;
c_5v.since_4 = t_6v;
AT(p_2v).glimpsedGlass_13 = t_7v;
bool t_8v = Cross_282(BUFFERS s_1v, ADDRESS(c_5v), direction_3v, hit_4v);
float t_9v = Sum_119(c_5v.bent_1);
if ((t_9v > (0.00000000e+00f))) {
float t_10v = Larger_75(AT(p_2v).response_8, (1.60000000e+01f));
AT(p_2v).response_8 = t_10v;
}
Vec_4 t_11v = Crossed_283(BUFFERS s_1v, ADDRESS(c_5v), (3.00000001e+38f));
return t_11v;
}
FUNCTION Vec_4 Transmittance_285(TAKES_BUFFERS uint s_1v, Hit_6 hit_2v) {
uint t_3v = MaterialOf_131(BUFFERS s_1v, (hit_2v.Face_2 / 2u));
if ((((word0(BUFFERS t_3v + 9u)) & 32u) != 0u)) {
Vec_4 t_4v = Grey_104((1.00000000e+00f));
return t_4v;
}
Color_140 t_5v = Base_155(BUFFERS s_1v, (hit_2v.Face_2 / 2u), hit_2v.At_1);
Color_140 base_6v = t_5v;
Vec_4 t_7v = Grey_104(((1.00000000e+00f) - base_6v.Alpha_1));
Vec_4 t_8v = t_7v;
float t_9v = transmission_275(BUFFERS s_1v, (hit_2v.Face_2 / 2u), hit_2v.At_1);
Vec_4 t_10v = AddScaled_43(t_8v, base_6v.RGB_0, (base_6v.Alpha_1 * t_9v));
return t_10v;
}
FUNCTION Vec_4 Glimpse_286(TAKES_BUFFERS uint s_1v, CHANGES(Path_2) p_2v, Vec_4 direction_3v, Hit_6 hit_4v, CHANGES(Vec_4) through_5v) {
Vec_4 found_6v = zero_31();
if ((AT(p_2v).veils_7 == 0u)) {
AT(p_2v).glimpsedGlass_13 = (0.00000000e+00f);
}
uint t_7v = 1u;
uint t_8v = 0u;
uint t_9v = 4294967295u;
AT(p_2v).veils_7 = t_7v;
AT(p_2v).settled_6 = t_8v;
AT(p_2v).Sample_0.Cell_4 = t_9v;
Vec_4 weight_10v = AT(through_5v);
Vec_4 t_11v = zero_31();
AT(through_5v) = t_11v;
if ((hit_4v.Face_2 == 4294967295u)) {
Vec_4 t_12v = found_268(BUFFERS s_1v + 297u, ADDRESS(AT(p_2v)), direction_3v);
Vec_4 t_13v = t_12v;
Vec_4 t_14v = Mul_152(t_13v, weight_10v);
Vec_4 t_15v = collect_269(ADDRESS(AT(p_2v)), t_14v);
return t_15v;
}
uint t_16v = MaterialOf_131(BUFFERS s_1v, (hit_4v.Face_2 / 2u));
uint t_17v = t_16v;
bool t_18v = (((word0(BUFFERS t_17v + 9u)) & 2u) != 0u);
if (t_18v) {
bool t_19v = Shows_139(BUFFERS t_17v, hit_4v.Face_2);
t_18v = t_19v;
}
if (t_18v) {
Vec_4 t_20v = glowFound_273(BUFFERS s_1v, ADDRESS(AT(p_2v)), direction_3v, hit_4v);
Vec_4 t_21v = t_20v;
Vec_4 t_22v = Mul_152(t_21v, weight_10v);
Vec_4 t_23v = t_22v;
Color_140 t_24v = Base_155(BUFFERS s_1v, (hit_4v.Face_2 / 2u), hit_4v.At_1);
Color_140 t_25v = t_24v;
Vec_4 t_26v = Scale_32(t_23v, t_25v.Alpha_1);
Vec_4 t_27v = collect_269(ADDRESS(AT(p_2v)), t_26v);
found_6v = t_27v;
}
bool t_28v = (((word0(BUFFERS t_17v + 9u)) & 16u) != 0u);
if (t_28v) {
bool t_29v = Glossy_22(BUFFERS s_1v);
t_28v = t_29v;
}
if (t_28v) {
Vec_4 t_30v = glimpseThrough_284(BUFFERS s_1v, ADDRESS(AT(p_2v)), direction_3v, hit_4v);
Vec_4 t_31v = Mul_152(weight_10v, t_30v);
AT(through_5v) = t_31v;
} else {
if ((((word0(BUFFERS t_17v + 9u)) & 60u) != 0u)) {
Vec_4 t_32v = Transmittance_285(BUFFERS s_1v, hit_4v);
Vec_4 t_33v = Mul_152(weight_10v, t_32v);
AT(through_5v) = t_33v;
}
}
return found_6v;
}
FUNCTION Span parts_287(TAKES_BUFFERS READS(Lane_0) l_1v, uint w_2v, Span parts_3v) {
uint t_4v = toUint(AT(l_1v).laneCore_0.path_4.Sample_0.Tally_9);
uint t_5v = toUint((((FEATURES & 1u) != 0u ? word0(BUFFERS w_2v + 331u + 0u) : 0u)));
return spanOf(spanOf(parts_3v.at + t_4v * 3u, parts_3v.count - t_4v).at + 0u * 3u, t_5v - 0u);
}
FUNCTION Vec_4 read_288(TAKES_BUFFERS uint at) { Vec_4 v; Quad q; v.X_0 = fromBits(word5(BUFFERS at + 0u)); v.Y_1 = fromBits(word5(BUFFERS at + 1u)); v.Z_2 = fromBits(word5(BUFFERS at + 2u)); return v; }
FUNCTION void Take_289(TAKES_BUFFERS uint s_1v, Span parts_2v, uint state_3v, uint class_4v, Vec_4 light_5v) {
uint t_6v = toUint(((state_3v * (word0(BUFFERS s_1v + 3u))) + class_4v));
uint i_7v = (word0(BUFFERS spanOf(word0(BUFFERS s_1v + 6u), word0(BUFFERS s_1v + 6u + 1u)).at + t_6v * 1u));
for (;;) {
uint t_8v = toUint(i_7v);
if (!((word0(BUFFERS spanOf(word0(BUFFERS s_1v + 8u), word0(BUFFERS s_1v + 8u + 1u)).at + t_8v * 1u)) != 4294967295u)) break;
uint t_9v = toUint(i_7v);
uint t_10v = toUint((word0(BUFFERS spanOf(word0(BUFFERS s_1v + 8u), word0(BUFFERS s_1v + 8u + 1u)).at + t_9v * 1u)));
uint t_11v = parts_2v.at + t_10v * 3u;
Vec_4 t_12v = Add_200(read_288(BUFFERS t_11v), light_5v);
write_61(BUFFERS t_11v, t_12v);
i_7v = (i_7v + 1u);
}
}
FUNCTION uint BrightRow_290(TAKES_BUFFERS uint s_1v, uint lamp_2v) {
return ((toUint(toInt(spanOf(word0(BUFFERS s_1v + 276u), word0(BUFFERS s_1v + 276u + 1u)).count)) - 1u) - lamp_2v);
}
FUNCTION uint classOf_291(TAKES_BUFFERS uint s_1v, uint triangle_2v) {
uint t_3v = min(triangle_2v, toUint(toInt((toUint(toInt(spanOf(word0(BUFFERS s_1v + 10u), word0(BUFFERS s_1v + 10u + 1u)).count)) - toUint(1)))));
uint t_4v = toUint(t_3v);
return (word0(BUFFERS spanOf(word0(BUFFERS s_1v + 10u), word0(BUFFERS s_1v + 10u + 1u)).at + t_4v * 1u));
}
FUNCTION uint After_292(TAKES_BUFFERS uint s_1v, uint state_2v, uint triangle_3v, uint scatter_4v) {
uint t_5v = classOf_291(BUFFERS s_1v, triangle_3v);
uint t_6v = toUint(((((state_2v * (word0(BUFFERS s_1v + 1u))) + (t_5v & 65535u)) * (word0(BUFFERS s_1v + 2u))) + scatter_4v));
return (word0(BUFFERS spanOf(word0(BUFFERS s_1v + 4u), word0(BUFFERS s_1v + 4u + 1u)).at + t_6v * 1u));
}
FUNCTION void takeReflected_293(TAKES_BUFFERS uint s_1v, Span parts_2v, uint state_3v, uint triangle_4v, Span shares_5v, uint row_6v, Vec_4 light_7v) {
uint t_8v = After_292(BUFFERS s_1v, state_3v, triangle_4v, 0u);
state_3v = t_8v;
if (((word0(BUFFERS s_1v + 15u)) == 0u)) {
Take_289(BUFFERS s_1v, parts_2v, state_3v, 0u, light_7v);
return;
}
uint t_9v = toUint((state_3v * (word0(BUFFERS s_1v + 3u))));
uint t_10v = toUint((word0(BUFFERS s_1v + 3u)));
Span t_11v = spanOf(spanOf(spanOf(word0(BUFFERS s_1v + 6u), word0(BUFFERS s_1v + 6u + 1u)).at + t_9v * 1u, spanOf(word0(BUFFERS s_1v + 6u), word0(BUFFERS s_1v + 6u + 1u)).count - t_9v).at + 0u * 1u, t_10v - 0u);
Span t_12v = spanOf(word0(BUFFERS s_1v + 8u), word0(BUFFERS s_1v + 8u + 1u));
Span t_13v = t_11v;
Span t_14v = t_12v;
uint t_16v = toUint((row_6v * (word0(BUFFERS s_1v + 3u))));
uint t_17v = toUint((word0(BUFFERS s_1v + 3u)));
Span t_18v = spanOf(spanOf(shares_5v.at + t_16v * 3u, shares_5v.count - t_16v).at + 0u * 3u, t_17v - 0u);
for (int i_15v = 0; i_15v < toInt(t_18v.count); i_15v++) {
Vec_4 share_19v = read_83(BUFFERS t_18v.at + toUint(i_15v) * 3u);
int class_20v = i_15v;
uint t_21v = toUint(class_20v);
uint i_22v = (word0(BUFFERS t_13v.at + t_21v * 1u));
for (;;) {
uint t_23v = toUint(i_22v);
if (!((word0(BUFFERS t_14v.at + t_23v * 1u)) != 4294967295u)) break;
uint t_24v = toUint(i_22v);
uint t_25v = toUint((word0(BUFFERS t_14v.at + t_24v * 1u)));
uint t_26v = parts_2v.at + t_25v * 3u;
Vec_4 t_27v = Mul_152(light_7v, share_19v);
Vec_4 t_28v = Add_200(read_288(BUFFERS t_26v), t_27v);
write_61(BUFFERS t_26v, t_28v);
i_22v = (i_22v + 1u);
}
}
}
FUNCTION void ShareFound_294(TAKES_BUFFERS uint s_1v, uint split_2v, Span parts_3v, uint state_4v, READS(Path_2) p_5v, uint face_6v, Vec_4 found_7v) {
bool t_8v = false;
{
t_8v = (true == (face_6v == 4294967295u));
}
if (t_8v) {
Take_289(BUFFERS split_2v, parts_3v, state_4v, (word0(BUFFERS split_2v + 14u)), found_7v);
return;
} else {
bool t_9v = false;
{
float t_10v = Sum_119(found_7v);
t_9v = (true == (t_10v <= (0.00000000e+00f)));
}
if (t_9v) {
} else {
bool t_11v = false;
{
t_11v = (true == (AT(p_5v).settled_6 != 0u));
}
if (t_11v) {
uint t_12v = toUint(AT(p_5v).Sample_0.Cell_4);
uint t_13v = BrightRow_290(BUFFERS s_1v, (word0(BUFFERS spanOf(word0(BUFFERS s_1v + 292u), word0(BUFFERS s_1v + 292u + 1u)).at + t_12v * 1u)));
takeReflected_293(BUFFERS split_2v, parts_3v, state_4v, (face_6v / 2u), spanOf(word0(BUFFERS s_1v + 304u + 9u), word0(BUFFERS s_1v + 304u + 9u + 1u)), t_13v, found_7v);
} else {
uint t_14v = classOf_291(BUFFERS split_2v, (face_6v / 2u));
Take_289(BUFFERS split_2v, parts_3v, state_4v, (t_14v >> 16), found_7v);
}
}
}
bool t_15v = (AT(p_5v).Sample_0.Cell_4 != 4294967295u);
if (t_15v) {
float t_16v = Sum_119(AT(p_5v).cached_5);
t_15v = (t_16v > (0.00000000e+00f));
}
if (t_15v) {
Vec_4 t_17v = Mul_152(AT(p_5v).Sample_0.Weight_5, AT(p_5v).cached_5);
takeReflected_293(BUFFERS split_2v, parts_3v, state_4v, (face_6v / 2u), spanOf(word0(BUFFERS s_1v + 304u + 7u), word0(BUFFERS s_1v + 304u + 7u + 1u)), AT(p_5v).Sample_0.Cell_4, t_17v);
}
}
FUNCTION void shareFound_295(TAKES_BUFFERS READS(Lane_0) l_1v, uint w_2v, uint face_3v, Vec_4 found_4v, Span parts_5v) {
bool t_6v = splits_20(BUFFERS w_2v);
if (t_6v) {
Span t_7v = parts_287(BUFFERS ADDRESS(AT(l_1v)), w_2v, parts_5v);
ShareFound_294(BUFFERS w_2v + 0u, w_2v + 331u, t_7v, AT(l_1v).split_1.state_0, ADDRESS(AT(l_1v).laneCore_0.path_4), face_3v, found_4v);
}
}
FUNCTION void Pass_296(TAKES_BUFFERS uint s_1v, CHANGES(Ray_9) ray_2v, Hit_6 hit_3v) {
uint t_4v = bitsOf(hit_3v.Distance_0);
float t_5v = fromBits((t_4v - 1u));
float justBefore_6v = t_5v;
bool t_7v = false;
{
bool t_8v = HasTwin_88(BUFFERS s_1v, (hit_3v.Face_2 / 2u));
t_7v = (true == t_8v);
}
if (t_7v) {
AT(ray_2v).Near_1 = (hit_3v.Distance_0 * (1.00024414e+00f));
} else {
bool t_9v = false;
{
bool t_10v = (hit_3v.At_1.X_0 == (0.00000000e+00f));
if (!t_10v) {
t_10v = (hit_3v.At_1.Y_1 == (0.00000000e+00f));
}
bool t_11v = t_10v;
if (!t_11v) {
t_11v = ((hit_3v.At_1.X_0 + hit_3v.At_1.Y_1) >= (9.99999881e-01f));
}
t_9v = (true == t_11v);
}
if (t_9v) {
AT(ray_2v).Near_1 = (hit_3v.Distance_0 * (1.00001526e+00f));
} else {
bool t_12v = false;
{
t_12v = (true == (AT(ray_2v).Near_1 == justBefore_6v));
}
if (t_12v) {
AT(ray_2v).Near_1 = hit_3v.Distance_0;
} else {
float t_13v = justBefore_6v;
uint t_14v = (hit_3v.Face_2 / 2u);
AT(ray_2v).Near_1 = t_13v;
AT(ray_2v).From_4 = t_14v;
}
}
}
}
FUNCTION bool glimpse_297(TAKES_BUFFERS CHANGES(Lane_0) l_1v, uint w_2v, Hit_6 hit_3v, Span parts_4v) {
if ((AT(l_1v).laneCore_0.phase_0 != 4u)) {
Vec_4 t_5v = Grey_104((1.00000000e+00f));
Ray_9 t_6v = AT(l_1v).laneCore_0.ray_5;
Hit_6 t_7v = hit_3v;
Vec_4 t_8v = t_5v;
uint t_9v = 4u;
AT(l_1v).veils_3.ray_0 = t_6v;
AT(l_1v).veils_3.hit_1 = t_7v;
AT(l_1v).laneCore_0.carried_9 = t_8v;
AT(l_1v).laneCore_0.phase_0 = t_9v;
}
Vec_4 t_10v = Glimpse_286(BUFFERS w_2v + 0u, ADDRESS(AT(l_1v).laneCore_0.path_4), AT(l_1v).laneCore_0.ray_5.Direction_2, hit_3v, ADDRESS(AT(l_1v).laneCore_0.carried_9));
shareFound_295(BUFFERS ADDRESS(AT(l_1v)), w_2v, hit_3v.Face_2, t_10v, parts_4v);
float t_11v = Sum_119(AT(l_1v).laneCore_0.carried_9);
if ((t_11v <= (0.00000000e+00f))) {
return false;
}
Pass_296(BUFFERS w_2v + 0u, ADDRESS(AT(l_1v).laneCore_0.ray_5), hit_3v);
return true;
}
struct Value_298 { int items[5]; }; NAME_TYPE(Value_298)
FUNCTION Value_298 zero_299(NOTHING) { Value_298 v; v.items[0] = 0; v.items[1] = 0; v.items[2] = 0; v.items[3] = 0; v.items[4] = 0; return v; }
FUNCTION uint ApexCorner_300(TAKES_BUFFERS uint g_1v) {
return (((word0(BUFFERS g_1v + 1u)) >> 16) & 3u);
}
FUNCTION uint Columns_301(TAKES_BUFFERS uint g_1v) {
return ((word0(BUFFERS g_1v + 1u)) & 255u);
}
FUNCTION uint Rows_302(TAKES_BUFFERS uint g_1v) {
return (((word0(BUFFERS g_1v + 1u)) >> 8) & 255u);
}
FUNCTION uint Sides_303(TAKES_BUFFERS uint g_1v) {
return (1u + (((word0(BUFFERS g_1v + 1u)) / 16777216u) & 1u));
}
FUNCTION uint Piece_304(TAKES_BUFFERS uint g_1v, uint face_2v, uint column_3v, uint row_4v) {
uint t_5v = Columns_301(BUFFERS g_1v);
uint t_6v = Sides_303(BUFFERS g_1v);
return (((word0(BUFFERS g_1v + 0u)) + (((row_4v * t_5v) + column_3v) * t_6v)) + (face_2v & 1u));
}
FUNCTION Value_55 PieceAt_305(TAKES_BUFFERS uint c_1v, Hit_6 hit_2v) {
uint piece_3v = 0u;
uint plain_4v = 0u;
uint t_5v = min((hit_2v.Face_2 / 2u), toUint(toInt((toUint(toInt(spanOf(word0(BUFFERS c_1v + 0u), word0(BUFFERS c_1v + 0u + 1u)).count)) - toUint(1)))));
uint t_6v = toUint(t_5v);
uint t_7v = spanOf(word0(BUFFERS c_1v + 0u), word0(BUFFERS c_1v + 0u + 1u)).at + t_6v * 3u;
int t_8v = toInt((hit_2v.At_1.X_0 * (3.27680000e+04f)));
int t_9v = toInt((hit_2v.At_1.Y_1 * (3.27680000e+04f)));
int second_10v = t_8v;
int third_11v = t_9v;
Value_298 t_12v = zero_299();
t_12v.items[0] = third_11v;
t_12v.items[1] = toInt((toUint(toInt((toUint(32768) - toUint(second_10v)))) - toUint(third_11v)));
t_12v.items[2] = second_10v;
t_12v.items[3] = third_11v;
Value_298 weights_13v = t_12v;
uint t_14v = ApexCorner_300(BUFFERS t_7v);
uint t_15v = toUint((t_14v + 1u));
int up_16v = weights_13v.items[t_15v];
uint t_17v = ApexCorner_300(BUFFERS t_7v);
uint t_18v = toUint(t_17v);
int along_19v = toInt((toUint(weights_13v.items[t_18v]) + toUint((toInt((toUint(up_16v) * toUint(toInt((word0(BUFFERS t_7v + 2u)))))) >> min(toUint(15), 31u)))));
int t_20v = max(along_19v, 0);
int t_21v = min(t_20v, 32767);
uint t_22v = Columns_301(BUFFERS t_7v);
uint column_23v = ((toUint(t_21v) * t_22v) >> 15);
int t_24v = max(up_16v, 0);
int t_25v = min(t_24v, 32767);
uint t_26v = Rows_302(BUFFERS t_7v);
uint row_27v = ((toUint(t_25v) * t_26v) >> 15);
uint unseen_28v = (0u - ((hit_2v.Face_2 & 1u) & ~((word0(BUFFERS t_7v + 1u)) / 16777216u)));
uint t_29v = Piece_304(BUFFERS t_7v, hit_2v.Face_2, column_23v, row_27v);
Value_55 results_30v;
results_30v.result_0 = (t_29v & ~unseen_28v);
results_30v.result_1 = ((word0(BUFFERS t_7v + 1u)) / 33554432u);
return results_30v;
}
FUNCTION void Offer_306(TAKES_BUFFERS uint c_1v, CHANGES(Path_2) p_2v, uint index_3v, uint plain_4v, float distance_5v) {
uint t_6v = min(index_3v, toUint(toInt((toUint(toInt(spanOf(word0(BUFFERS c_1v + 4u), word0(BUFFERS c_1v + 4u + 1u)).count)) - toUint(1)))));
uint t_7v = toUint(t_6v);
uint t_8v = spanOf(word0(BUFFERS c_1v + 4u), word0(BUFFERS c_1v + 4u + 1u)).at + t_7v * 4u;
uint t_9v = bitsOf((distance_5v - fromBits(word0(BUFFERS t_8v + 3u))));
uint tooNear_10v = (0u - ((t_9v & (AT(p_2v).Bounces_2 - 1u)) >> 31));
uint t_11v = (index_3v | tooNear_10v);
Vec_4 t_12v = read_83(BUFFERS t_8v + 0u);
AT(p_2v).Sample_0.Cell_4 = t_11v;
AT(p_2v).cached_5 = t_12v;
AT(p_2v).settled_6 = (plain_4v & ~(AT(p_2v).Sample_0.Cell_4 >> 31));
}
struct Turn_307 { Ray_9 Ray_0; uint Scatter_1; }; NAME_TYPE(Turn_307)
FUNCTION Turn_307 zero_308(NOTHING) { Turn_307 v; v.Ray_0.Origin_0.X_0 = (0.00000000e+00f); v.Ray_0.Origin_0.Y_1 = (0.00000000e+00f); v.Ray_0.Origin_0.Z_2 = (0.00000000e+00f); v.Ray_0.Near_1 = (0.00000000e+00f); v.Ray_0.Direction_2.X_0 = (0.00000000e+00f); v.Ray_0.Direction_2.Y_1 = (0.00000000e+00f); v.Ray_0.Direction_2.Z_2 = (0.00000000e+00f); v.Ray_0.Far_3 = (0.00000000e+00f); v.Ray_0.From_4 = 0u; v.Scatter_1 = 0u; return v; }
struct Value_309 { uint result_0; Vec_4 result_1; }; NAME_TYPE(Value_309)
FUNCTION void changeMedium_310(TAKES_BUFFERS uint s_1v, CHANGES(Path_2) p_2v, uint medium_3v) {
float t_4v = indexOf_277(BUFFERS s_1v, AT(p_2v).medium_10);
float t_5v = indexOf_277(BUFFERS s_1v, medium_3v);
float ratio_6v = (t_4v / t_5v);
Vec_4 t_7v = Scale_32(AT(p_2v).Sample_0.Weight_5, (ratio_6v * ratio_6v));
Vec_4 t_8v = t_7v;
uint t_9v = medium_3v;
AT(p_2v).Sample_0.Weight_5 = t_8v;
AT(p_2v).medium_10 = t_9v;
}
FUNCTION void travel_311(TAKES_BUFFERS uint s_1v, CHANGES(Path_2) p_2v, Hit_6 hit_3v) {
if ((hit_3v.Face_2 == 4294967295u)) {
changeMedium_310(BUFFERS s_1v, ADDRESS(AT(p_2v)), 1u);
return;
}
bool t_4v = (AT(p_2v).medium_10 == 0u);
if (t_4v) {
t_4v = ((hit_3v.Face_2 & 1u) == 1u);
}
if (t_4v) {
uint t_5v = MaterialOf_131(BUFFERS s_1v, (hit_3v.Face_2 / 2u));
uint t_6v = t_5v;
bool t_7v = refracts_276(BUFFERS t_6v);
bool t_8v = t_7v;
if (t_8v) {
t_8v = (((word0(BUFFERS t_6v + 9u)) & 32u) == 0u);
}
if (t_8v) {
uint t_9v = toUint((hit_3v.Face_2 / 2u));
uint t_10v = (2u + (word0(BUFFERS spanOf(word0(BUFFERS s_1v + 2u), word0(BUFFERS s_1v + 2u + 1u)).at + t_9v * 4u + 3u)));
uint t_11v = 1u;
AT(p_2v).medium_10 = t_10v;
AT(p_2v).beganInside_11 = t_11v;
}
}
if ((AT(p_2v).medium_10 >= 2u)) {
uint t_12v = toUint((AT(p_2v).medium_10 - 2u));
Vec_4 t_13v = left_279(BUFFERS spanOf(word0(BUFFERS s_1v + 4u), word0(BUFFERS s_1v + 4u + 1u)).at + t_12v * 30u + 13u, (hit_3v.Distance_0 - AT(p_2v).travelled_12));
Vec_4 t_14v = Mul_152(AT(p_2v).Sample_0.Weight_5, t_13v);
AT(p_2v).Sample_0.Weight_5 = t_14v;
}
AT(p_2v).travelled_12 = hit_3v.Distance_0;
bool t_15v = (AT(p_2v).beganInside_11 != 0u);
if (t_15v) {
t_15v = ((word0(BUFFERS s_1v + 304u + 11u)) != 0u);
}
if (t_15v) {
uint t_16v = 4294967295u;
uint t_17v = 0u;
AT(p_2v).Sample_0.Cell_4 = t_16v;
AT(p_2v).settled_6 = t_17v;
}
}
FUNCTION bool isMatteTo_312(TAKES_BUFFERS uint m_1v, float lot_2v) {
bool t_3v = (lot_2v >= ((1.00000000e+00f) - fromBits(word0(BUFFERS m_1v + 13u + 12u))));
if (!t_3v) {
t_3v = (((word0(BUFFERS m_1v + 9u)) & 32u) != 0u);
}
return t_3v;
}
FUNCTION void see_313(CHANGES(Path_2) p_1v, Hit_6 hit_2v) {
if ((AT(p_1v).Bounces_2 == 0u)) {
float t_3v = hit_2v.Distance_0;
Vec_7 t_4v = hit_2v.At_1;
uint t_5v = hit_2v.Face_2;
AT(p_1v).Sample_0.Sight_8.Distance_0 = t_3v;
AT(p_1v).Sample_0.Sight_8.At_1 = t_4v;
AT(p_1v).Sample_0.Sight_8.Face_2 = t_5v;
}
}
FUNCTION Vec_4 findBrightCell_314(TAKES_BUFFERS uint s_1v, CHANGES(Path_2) p_2v, Vec_4 direction_3v, Hit_6 hit_4v) {
uint t_5v = toUint(AT(p_2v).Sample_0.Cell_4);
uint lamp_6v = (word0(BUFFERS spanOf(word0(BUFFERS s_1v + 292u), word0(BUFFERS s_1v + 292u + 1u)).at + t_5v * 1u));
uint t_7v = toUint(lamp_6v);
uint t_8v = toUint(lamp_6v);
float t_9v = bounceShare_272(BUFFERS s_1v, lamp_6v, fromBits(word0(BUFFERS spanOf(word0(BUFFERS s_1v + 276u), word0(BUFFERS s_1v + 276u + 1u)).at + t_8v * 24u + 5u)), ADDRESS(AT(p_2v)), direction_3v, hit_4v);
Vec_4 t_10v = Scale_32(read_83(BUFFERS spanOf(word0(BUFFERS s_1v + 276u), word0(BUFFERS s_1v + 276u + 1u)).at + t_7v * 24u + 14u), t_9v);
Vec_4 t_11v = collect_269(ADDRESS(AT(p_2v)), t_10v);
return t_11v;
}
FUNCTION float cover_315(TAKES_BUFFERS uint s_1v, Hit_6 hit_2v, Color_140 base_3v) {
uint t_4v = MaterialOf_131(BUFFERS s_1v, (hit_2v.Face_2 / 2u));
uint t_5v = t_4v;
bool t_6v = (((word0(BUFFERS t_5v + 9u)) & 64u) != 0u);
if (!t_6v) {
bool t_7v = Shows_139(BUFFERS t_5v, hit_2v.Face_2);
t_6v = (!t_7v);
}
if (t_6v) {
return (0.00000000e+00f);
}
float t_8v = Largest_26(base_3v.RGB_0);
float t_9v = transmission_275(BUFFERS s_1v, (hit_2v.Face_2 / 2u), hit_2v.At_1);
return (t_8v * ((1.00000000e+00f) - t_9v));
}
FUNCTION uint reflect_316(TAKES_BUFFERS uint s_1v, CHANGES(Path_2) p_2v) {
bool t_3v = (AT(p_2v).Bounces_2 >= (word0(BUFFERS s_1v + 316u)));
if (!t_3v) {
float t_4v = Sum_119(AT(p_2v).Sample_0.Weight_5);
t_3v = (t_4v <= (0.00000000e+00f));
}
if (t_3v) {
return 0u;
}
uint t_5v = (AT(p_2v).Bounces_2 + 1u);
uint t_6v = 0u;
AT(p_2v).Bounces_2 = t_5v;
AT(p_2v).veils_7 = t_6v;
return 2u;
}
FUNCTION uint meetVeil_317(TAKES_BUFFERS uint s_1v, CHANGES(Path_2) p_2v, Hit_6 hit_3v, Color_140 base_4v) {
if ((AT(p_2v).veils_7 == 2u)) {
return 1u;
}
float t_5v = cover_315(BUFFERS s_1v, hit_3v, base_4v);
float cover_6v = t_5v;
if ((cover_6v <= (0.00000000e+00f))) {
return 1u;
}
float t_7v = random_30(ADDRESS(AT(p_2v)));
if ((t_7v >= cover_6v)) {
AT(p_2v).veils_7 = 2u;
return 1u;
}
Vec_4 t_8v = Mul_152(AT(p_2v).Sample_0.Weight_5, base_4v.RGB_0);
Vec_4 t_9v = t_8v;
float t_10v = Largest_26(base_4v.RGB_0);
Vec_4 t_11v = Scale_32(t_9v, ((1.00000000e+00f) / t_10v));
AT(p_2v).Sample_0.Weight_5 = t_11v;
uint t_12v = reflect_316(BUFFERS s_1v, ADDRESS(AT(p_2v)));
return t_12v;
}
FUNCTION uint diffuse_318(TAKES_BUFFERS uint s_1v, CHANGES(Path_2) p_2v, uint material_3v, uint face_4v, Vec_4 albedo_5v) {
if ((AT(p_2v).Sample_0.Cell_4 != 4294967295u)) {
Vec_4 t_6v = collect_269(ADDRESS(AT(p_2v)), AT(p_2v).cached_5);
return 0u;
}
Vec_4 t_7v = Mul_152(AT(p_2v).Sample_0.Weight_5, albedo_5v);
AT(p_2v).Sample_0.Weight_5 = t_7v;
bool t_8v = false;
{
bool t_9v = Shows_139(BUFFERS material_3v, face_4v);
t_8v = (true == (!t_9v));
}
if (t_8v) {
if ((AT(p_2v).Bounces_2 == 0u)) {
AT(p_2v).Sample_0.Buried_2 = 1u;
}
return 0u;
} else {
bool t_10v = false;
{
t_10v = (true == (((word0(BUFFERS material_3v + 9u)) & 64u) != 0u));
}
if (t_10v) {
return 0u;
} else {
}
}
uint t_11v = reflect_316(BUFFERS s_1v, ADDRESS(AT(p_2v)));
return t_11v;
}
FUNCTION Value_309 Arrive_319(TAKES_BUFFERS uint s_1v, CHANGES(Path_2) p_2v, Vec_4 direction_3v, Hit_6 hit_4v) {
uint event_5v = 0u;
Vec_4 found_6v = zero_31();
see_313(ADDRESS(AT(p_2v)), hit_4v);
if ((AT(p_2v).settled_6 != 0u)) {
Vec_4 t_7v = collect_269(ADDRESS(AT(p_2v)), AT(p_2v).cached_5);
bool t_8v = (toInt(spanOf(word0(BUFFERS s_1v + 292u), word0(BUFFERS s_1v + 292u + 1u)).count) > 0);
if (t_8v) {
uint t_9v = toUint(AT(p_2v).Sample_0.Cell_4);
t_8v = ((word0(BUFFERS spanOf(word0(BUFFERS s_1v + 292u), word0(BUFFERS s_1v + 292u + 1u)).at + t_9v * 1u)) != 4294967295u);
}
if (t_8v) {
Vec_4 t_10v = findBrightCell_314(BUFFERS s_1v, ADDRESS(AT(p_2v)), direction_3v, hit_4v);
found_6v = t_10v;
}
Value_309 results_11v;
results_11v.result_0 = 0u;
results_11v.result_1 = found_6v;
return results_11v;
}
uint cell_12v = AT(p_2v).Sample_0.Cell_4;
AT(p_2v).Sample_0.Cell_4 = 4294967295u;
if ((hit_4v.Face_2 == 4294967295u)) {
if ((AT(p_2v).veils_7 == 0u)) {
Vec_4 t_13v = found_268(BUFFERS s_1v + 297u, ADDRESS(AT(p_2v)), direction_3v);
Vec_4 t_14v = collect_269(ADDRESS(AT(p_2v)), t_13v);
found_6v = t_14v;
}
Value_309 results_15v;
results_15v.result_0 = 0u;
results_15v.result_1 = found_6v;
return results_15v;
}
uint t_16v = MaterialOf_131(BUFFERS s_1v, (hit_4v.Face_2 / 2u));
uint t_17v = t_16v;
Color_140 t_18v = Base_155(BUFFERS s_1v, (hit_4v.Face_2 / 2u), hit_4v.At_1);
Color_140 base_19v = t_18v;
bool t_20v = (base_19v.Alpha_1 < (1.00000000e+00f));
if (t_20v) {
float t_21v = random_30(ADDRESS(AT(p_2v)));
t_20v = (t_21v >= base_19v.Alpha_1);
}
if (t_20v) {
Value_309 results_22v;
results_22v.result_0 = 1u;
results_22v.result_1 = found_6v;
return results_22v;
}
bool t_23v = (((word0(BUFFERS t_17v + 9u)) & 2u) != 0u);
if (t_23v) {
bool t_24v = Shows_139(BUFFERS t_17v, hit_4v.Face_2);
t_23v = t_24v;
}
bool t_25v = t_23v;
if (t_25v) {
t_25v = (AT(p_2v).veils_7 == 0u);
}
if (t_25v) {
Vec_4 t_26v = glowFound_273(BUFFERS s_1v, ADDRESS(AT(p_2v)), direction_3v, hit_4v);
Vec_4 t_27v = collect_269(ADDRESS(AT(p_2v)), t_26v);
found_6v = t_27v;
}
if ((((word0(BUFFERS t_17v + 9u)) & 32u) != 0u)) {
uint t_28v = meetVeil_317(BUFFERS s_1v, ADDRESS(AT(p_2v)), hit_4v, base_19v);
Value_309 results_29v;
results_29v.result_0 = t_28v;
results_29v.result_1 = found_6v;
return results_29v;
}
bool t_30v = (((word0(BUFFERS t_17v + 9u)) & 16u) != 0u);
if (t_30v) {
float t_31v = random_30(ADDRESS(AT(p_2v)));
float t_32v = transmission_275(BUFFERS s_1v, (hit_4v.Face_2 / 2u), hit_4v.At_1);
t_30v = (t_31v < t_32v);
}
if (t_30v) {
Vec_4 t_33v = Mul_152(AT(p_2v).Sample_0.Weight_5, base_19v.RGB_0);
AT(p_2v).Sample_0.Weight_5 = t_33v;
Value_309 results_34v;
results_34v.result_0 = 1u;
results_34v.result_1 = found_6v;
return results_34v;
}
AT(p_2v).Sample_0.Cell_4 = cell_12v;
uint t_35v = diffuse_318(BUFFERS s_1v, ADDRESS(AT(p_2v)), t_17v, hit_4v.Face_2, base_19v.RGB_0);
Value_309 results_36v;
results_36v.result_0 = t_35v;
results_36v.result_1 = found_6v;
return results_36v;
}
FUNCTION bool misses_320(TAKES_BUFFERS CHANGES(Path_2) p_1v, uint m_2v, uint medium_3v, uint face_4v, float alpha_5v) {
bool t_6v = refracts_276(BUFFERS m_2v);
bool t_7v = t_6v;
if (t_7v) {
t_7v = ((face_4v & 1u) == 1u);
}
if (t_7v) {
return (AT(p_1v).medium_10 != medium_3v);
}
bool t_8v = refracts_276(BUFFERS m_2v);
if (t_8v) {
uint t_9v = max(AT(p_1v).medium_10, 1u);
AT(p_1v).medium_10 = t_9v;
}
bool t_10v = (alpha_5v < (1.00000000e+00f));
if (t_10v) {
float t_11v = random_30(ADDRESS(AT(p_1v)));
t_10v = (t_11v >= alpha_5v);
}
return t_10v;
}
FUNCTION void standAt_321(TAKES_BUFFERS uint s_1v, Hit_6 hit_2v, CHANGES(Plane_80) plane_3v, CHANGES(Glint_13) g_4v) {
PlaneOf_89(BUFFERS s_1v, hit_2v.Face_2, ADDRESS(AT(plane_3v)));
SurfaceOn_92(BUFFERS s_1v, ADDRESS(AT(plane_3v)), hit_2v.Face_2, hit_2v.At_1, ADDRESS(AT(g_4v).Surface_0));
float t_5v = Dot_37(AT(g_4v).Lobe_1.Normal_0, AT(g_4v).Surface_0.Normal_1);
if ((t_5v < (0.00000000e+00f))) {
Vec_4 t_6v = Scale_32(AT(g_4v).Lobe_1.View_1, ((2.00000000e+00f) * AT(g_4v).Lobe_1.Cosine_2));
Vec_4 t_7v = t_6v;
Vec_4 t_8v = Sub_85(t_7v, AT(g_4v).Lobe_1.Normal_0);
Vec_4 t_9v = t_8v;
Vec_4 t_10v = Unit_38(t_9v);
AT(g_4v).Lobe_1.Normal_0 = t_10v;
AT(g_4v).Surface_0.Normal_1 = AT(g_4v).Lobe_1.Normal_0;
}
}
FUNCTION Vec_4 narrowed_322(Vec_4 vector_1v, Vec_4 normal_2v, float width_3v) {
float t_4v = Dot_37(vector_1v, normal_2v);
float along_5v = t_4v;
Vec_4 t_6v = AddScaled_43(vector_1v, normal_2v, (-along_5v));
Vec_4 t_7v = t_6v;
Vec_4 t_8v = Scale_32(t_7v, width_3v);
Vec_4 t_9v = t_8v;
float t_10v = Larger_75(along_5v, (9.99999997e-07f));
Vec_4 t_11v = AddScaled_43(t_9v, normal_2v, t_10v);
Vec_4 t_12v = t_11v;
Vec_4 t_13v = Unit_38(t_12v);
return t_13v;
}
FUNCTION Vec_4 visibleFacet_323(Vec_4 normal_1v, Vec_4 view_2v, float width_3v, Vec_7 random_4v) {
Vec_4 t_5v = narrowed_322(view_2v, normal_1v, width_3v);
Vec_4 stretched_6v = t_5v;
float t_7v = Dot_37(stretched_6v, normal_1v);
float t_8v = Smaller_27((((1.00000000e+00f) + t_7v) * random_4v.X_0), (1.99998999e+00f));
float versine_9v = t_8v;
Vec_4 t_10v = inCone_117(normal_1v, versine_9v, random_4v.Y_1);
Vec_4 t_11v = t_10v;
Vec_4 t_12v = Add_200(t_11v, stretched_6v);
Vec_4 t_13v = narrowed_322(t_12v, normal_1v, width_3v);
return t_13v;
}
FUNCTION uint Scatter_324(READS(Lobe_14) l_1v) {
if ((AT(l_1v).Roughness_3 == (0.00000000e+00f))) {
return 2u;
}
return 1u;
}
FUNCTION Vec_4 above_325(Vec_4 direction_1v, Vec_4 plane_2v) {
float t_3v = Dot_37(direction_1v, plane_2v);
float t_4v = positive_76((-t_3v));
Vec_4 t_5v = AddScaled_43(direction_1v, plane_2v, ((2.00000000e+00f) * t_4v));
return t_5v;
}
FUNCTION uint bend_326(CHANGES(Path_2) p_1v, READS(Plane_80) plane_2v, READS(Glint_13) g_3v, Vec_4 direction_4v, bool through_5v, CHANGES(Turn_307) turn_6v) {
bool t_7v = (AT(p_1v).bends_9 >= 64u);
if (!t_7v) {
float t_8v = Sum_119(AT(p_1v).Sample_0.Weight_5);
t_7v = (t_8v <= (0.00000000e+00f));
}
if (t_7v) {
return 0u;
}
float t_9v = Larger_75(AT(p_1v).response_8, (1.60000000e+01f));
uint t_10v = (AT(p_1v).bends_9 + 1u);
float t_11v = (0.00000000e+00f);
float t_12v = t_9v;
AT(p_1v).bends_9 = t_10v;
AT(p_1v).travelled_12 = t_11v;
AT(p_1v).response_8 = t_12v;
Vec_4 side_13v = AT(plane_2v).Facing_0;
uint t_14v = Scatter_324(ADDRESS(AT(g_3v).Lobe_1));
AT(turn_6v).Scatter_1 = t_14v;
if (through_5v) {
Vec_4 t_15v = Scale_32(side_13v, (-1.00000000e+00f));
Vec_4 t_16v = t_15v;
uint t_17v = (AT(turn_6v).Scatter_1 + 3u);
side_13v = t_16v;
AT(turn_6v).Scatter_1 = t_17v;
}
Vec_4 t_18v = Unit_38(direction_4v);
Vec_4 t_19v = above_325(t_18v, side_13v);
Leave_46(ADDRESS(AT(g_3v).Surface_0), t_19v, (3.00000001e+38f), ADDRESS(AT(turn_6v).Ray_0));
if (through_5v) {
float t_20v = Dot_37(AT(turn_6v).Ray_0.Direction_2, side_13v);
float t_21v = Larger_75(t_20v, (9.99999978e-03f));
AT(p_1v).travelled_12 = (AT(plane_2v).Clearance_1 / t_21v);
AT(turn_6v).Ray_0.Near_1 = ((2.00000000e+00f) * AT(p_1v).travelled_12);
}
return 3u;
}
FUNCTION uint refract_327(TAKES_BUFFERS uint s_1v, CHANGES(Path_2) p_2v, Hit_6 hit_3v, uint into_4v, CHANGES(Glint_13) g_5v, CHANGES(Turn_307) turn_6v) {
Plane_80 plane_7v = zero_81();
standAt_321(BUFFERS s_1v, hit_3v, ADDRESS(plane_7v), ADDRESS(AT(g_5v)));
float t_8v = indexOf_277(BUFFERS s_1v, AT(p_2v).medium_10);
float t_9v = indexOf_277(BUFFERS s_1v, into_4v);
float t_10v = (t_8v / t_9v);
float ratio_11v = t_10v;
Vec_7 t_12v = zero_41();
float t_13v = random_30(ADDRESS(AT(p_2v)));
float t_14v = random_30(ADDRESS(AT(p_2v)));
t_12v.X_0 = t_13v;
t_12v.Y_1 = t_14v;
Vec_4 t_15v = visibleFacet_323(AT(g_5v).Lobe_1.Normal_0, AT(g_5v).Lobe_1.View_1, (AT(g_5v).Lobe_1.Roughness_3 * AT(g_5v).Lobe_1.Roughness_3), t_12v);
Vec_4 facet_16v = t_15v;
float t_17v = Dot_37(AT(g_5v).Lobe_1.View_1, facet_16v);
float cosine_18v = t_17v;
float t_19v = positive_76(((1.00000000e+00f) - ((ratio_11v * ratio_11v) * ((1.00000000e+00f) - (cosine_18v * cosine_18v)))));
float t_20v = Sqrt(t_19v);
float beyond_21v = t_20v;
bool t_22v = (beyond_21v == (0.00000000e+00f));
if (!t_22v) {
bool t_23v = (into_4v == 1u);
if (t_23v) {
float t_24v = random_30(ADDRESS(AT(p_2v)));
Vec_4 t_25v = fresnel_206(ADDRESS(AT(g_5v).Lobe_1), beyond_21v);
Vec_4 t_26v = t_25v;
float t_27v = Largest_26(t_26v);
t_23v = (t_24v < t_27v);
}
t_22v = t_23v;
}
if (t_22v) {
Vec_4 t_28v = mirror_204(AT(g_5v).Lobe_1.View_1, facet_16v);
uint t_29v = bend_326(ADDRESS(AT(p_2v)), ADDRESS(plane_7v), ADDRESS(AT(g_5v)), t_28v, false, ADDRESS(AT(turn_6v)));
return t_29v;
}
changeMedium_310(BUFFERS s_1v, ADDRESS(AT(p_2v)), into_4v);
Vec_4 t_30v = Scale_32(facet_16v, ((ratio_11v * cosine_18v) - beyond_21v));
Vec_4 t_31v = t_30v;
Vec_4 t_32v = AddScaled_43(t_31v, AT(g_5v).Lobe_1.View_1, (-ratio_11v));
uint t_33v = bend_326(ADDRESS(AT(p_2v)), ADDRESS(plane_7v), ADDRESS(AT(g_5v)), t_32v, true, ADDRESS(AT(turn_6v)));
return t_33v;
}
FUNCTION uint leaveVolume_328(TAKES_BUFFERS uint s_1v, CHANGES(Path_2) p_2v, Hit_6 hit_3v, Vec_4 base_4v, CHANGES(Glint_13) g_5v, CHANGES(Turn_307) turn_6v) {
uint t_7v = refract_327(BUFFERS s_1v, ADDRESS(AT(p_2v)), hit_3v, 1u, ADDRESS(AT(g_5v)), ADDRESS(AT(turn_6v)));
uint event_8v = t_7v;
if ((AT(p_2v).medium_10 == 1u)) {
Vec_4 t_9v = Mul_152(AT(p_2v).Sample_0.Weight_5, base_4v);
AT(p_2v).Sample_0.Weight_5 = t_9v;
}
return event_8v;
}
FUNCTION void tint_329(TAKES_BUFFERS uint s_1v, CHANGES(Lobe_14) l_2v, Vec_4 base_3v) {
Vec_4 t_4v = zero_31();
AT(l_2v).spreadTint_7 = t_4v;
if ((AT(l_2v).metallic_5 == (0.00000000e+00f))) {
return;
}
Vec_4 t_5v = Scale_32(AT(l_2v).facing_8, ((1.00000000e+00f) - AT(l_2v).metallic_5));
Vec_4 t_6v = t_5v;
Vec_4 t_7v = AddScaled_43(t_6v, base_3v, AT(l_2v).metallic_5);
Vec_4 t_8v = t_7v;
float t_9v = ((AT(l_2v).grazing_9 * ((1.00000000e+00f) - AT(l_2v).metallic_5)) + AT(l_2v).metallic_5);
AT(l_2v).facing_8 = t_8v;
AT(l_2v).grazing_9 = t_9v;
Albedo_166 t_10v = meanAlbedo_198(BUFFERS s_1v, AT(l_2v).Roughness_3);
Albedo_166 t_11v = t_10v;
float t_12v = lost_172(t_11v);
float lost_13v = t_12v;
Vec_4 t_14v = Grey_104((4.76190485e-02f));
Vec_4 t_15v = t_14v;
Vec_4 t_16v = AddScaled_43(t_15v, base_3v, (9.52380955e-01f));
Vec_4 mean_17v = t_16v;
Vec_4 t_18v = Mul_152(mean_17v, mean_17v);
Vec_4 t_19v = t_18v;
Vec_4 t_20v = zero_31();
t_20v.X_0 = ((1.00000000e+00f) / ((1.00000000e+00f) - (mean_17v.X_0 * lost_13v)));
t_20v.Y_1 = ((1.00000000e+00f) / ((1.00000000e+00f) - (mean_17v.Y_1 * lost_13v)));
t_20v.Z_2 = ((1.00000000e+00f) / ((1.00000000e+00f) - (mean_17v.Z_2 * lost_13v)));
Vec_4 t_21v = Mul_152(t_19v, t_20v);
Vec_4 t_22v = t_21v;
Vec_4 t_23v = Scale_32(t_22v, ((1.00000000e+00f) - lost_13v));
AT(l_2v).spreadTint_7 = t_23v;
}
FUNCTION bool Has_330(TAKES_BUFFERS uint s_1v, uint source_2v) {
uint t_3v = source_2v;
bool t_4v = false;
{
t_4v = (t_3v == 1u);
}
if (t_4v) {
return (toInt(spanOf(word0(BUFFERS s_1v + 274u), word0(BUFFERS s_1v + 274u + 1u)).count) > 0);
} else {
bool t_5v = false;
{
t_5v = (t_3v == 2u);
}
if (t_5v) {
return (toInt(spanOf(word0(BUFFERS s_1v + 297u + 4u), word0(BUFFERS s_1v + 297u + 4u + 1u)).count) > 0);
} else {
bool t_6v = false;
{
t_6v = (t_3v == 3u);
}
if (t_6v) {
bool t_7v = (toInt(spanOf(word0(BUFFERS s_1v + 276u), word0(BUFFERS s_1v + 276u + 1u)).count) > 0);
if (t_7v) {
t_7v = ((word0(BUFFERS spanOf(word0(BUFFERS s_1v + 276u), word0(BUFFERS s_1v + 276u + 1u)).at + 0u * 24u + 4u)) == 0u);
}
return t_7v;
} else {
bool t_8v = false;
{
t_8v = (t_3v == 4u);
}
if (t_8v) {
return (toInt(spanOf(word0(BUFFERS s_1v + 292u), word0(BUFFERS s_1v + 292u + 1u)).count) > 0);
} else {
return true;
}
}
}
}
}
FUNCTION float glintChance_331(TAKES_BUFFERS uint s_1v, READS(Path_2) p_2v, READS(Lobe_14) l_3v, float leastWidth_4v) {
float chance_5v = ((1.00000000e+00f) - AT(l_3v).Body_4);
bool t_6v = (AT(p_2v).Bounces_2 > 0u);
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
int t_9v = min(toInt(spanOf(word0(BUFFERS s_1v + 274u), word0(BUFFERS s_1v + 274u + 1u)).count), 4);
int t_10v = t_9v;
for (int i_8v = 0; i_8v < t_10v; i_8v++) {
int i_11v = i_8v;
uint t_12v = toUint(i_11v);
Vec_4 t_13v = Reflectance_207(ADDRESS(AT(l_3v)), read_83(BUFFERS spanOf(word0(BUFFERS s_1v + 274u), word0(BUFFERS s_1v + 274u + 1u)).at + t_12v * 9u + 0u), leastWidth_4v, (1.00000000e+00f));
Vec_4 t_14v = t_13v;
float t_15v = Largest_26(t_14v);
float t_16v = Larger_75(chance_5v, ((1.25663710e+01f) * t_15v));
chance_5v = t_16v;
}
bool t_17v = Has_330(BUFFERS s_1v, 3u);
bool t_18v = t_17v;
if (!t_18v) {
bool t_19v = Has_330(BUFFERS s_1v, 2u);
t_18v = t_19v;
}
if (t_18v) {
float t_20v = Larger_75((AT(l_3v).Roughness_3 * AT(l_3v).Roughness_3), leastWidth_4v);
float t_21v = Larger_75(chance_5v, ((2.50000004e-02f) / t_20v));
chance_5v = t_21v;
}
return chance_5v;
}
FUNCTION bool meetCoat_332(TAKES_BUFFERS uint s_1v, READS(Path_2) p_2v, Hit_6 hit_3v, float lot_4v, Vec_4 base_5v, bool shows_6v, CHANGES(Glint_13) g_7v) {
uint t_8v = MaterialOf_131(BUFFERS s_1v, (hit_3v.Face_2 / 2u));
uint t_9v = t_8v;
bool t_10v = (lot_4v < ((1.00000000e+00f) - AT(g_7v).Lobe_1.Body_4));
uint t_11v = t_9v;
bool reflected_12v = t_10v;
bool t_13v = (!shows_6v);
if (!t_13v) {
t_13v = (((word0(BUFFERS t_11v + 9u)) & 64u) != 0u);
}
bool t_14v = t_13v;
if (!t_14v) {
t_14v = (AT(p_2v).Bounces_2 >= (word0(BUFFERS s_1v + 316u)));
}
if (t_14v) {
bool t_15v = reflected_12v;
if (t_15v) {
t_15v = shows_6v;
}
return t_15v;
}
AT(g_7v).leastWidth_3 = (5.00000007e-02f);
bool t_16v = (AT(p_2v).Bounces_2 > 0u);
if (!t_16v) {
t_16v = ((word0(BUFFERS s_1v + 304u + 11u)) != 0u);
}
if (t_16v) {
AT(g_7v).leastWidth_3 = (1.50000006e-01f);
}
tint_329(BUFFERS s_1v, ADDRESS(AT(g_7v).Lobe_1), base_5v);
float t_17v = glintChance_331(BUFFERS s_1v, ADDRESS(AT(p_2v)), ADDRESS(AT(g_7v).Lobe_1), AT(g_7v).leastWidth_3);
float t_18v = Smaller_27(t_17v, ((1.00000000e+00f) - fromBits(word0(BUFFERS t_11v + 13u + 12u))));
float chance_19v = t_18v;
if ((lot_4v < chance_19v)) {
Plane_80 plane_20v = zero_81();
standAt_321(BUFFERS s_1v, hit_3v, ADDRESS(plane_20v), ADDRESS(AT(g_7v)));
Vec_4 t_21v = Scale_32(AT(p_2v).Sample_0.Weight_5, ((1.00000000e+00f) / chance_19v));
AT(g_7v).Weight_2 = t_21v;
}
return reflected_12v;
}
struct Value_333 { Vec_4 result_0; Vec_4 result_1; }; NAME_TYPE(Value_333)
FUNCTION float unshadowed_334(float view_1v, float light_2v, float width_3v) {
if ((light_2v <= (0.00000000e+00f))) {
return (0.00000000e+00f);
}
float t_4v = slant_202(view_1v, width_3v);
float t_5v = visibility_203(view_1v, light_2v, width_3v);
return ((((2.00000000e+00f) * light_2v) * (view_1v + t_4v)) * t_5v);
}
FUNCTION Value_333 Sample_335(READS(Lobe_14) l_1v, Vec_4 random_2v, Vec_7 spare_3v) {
Vec_4 direction_4v = zero_31();
Vec_4 weight_5v = zero_31();
float width_6v = (AT(l_1v).Roughness_3 * AT(l_1v).Roughness_3);
Vec_7 t_7v = zero_41();
t_7v.X_0 = random_2v.X_0;
t_7v.Y_1 = random_2v.Y_1;
Vec_4 t_8v = visibleFacet_323(AT(l_1v).Normal_0, AT(l_1v).View_1, width_6v, t_7v);
Vec_4 facet_9v = t_8v;
Vec_4 t_10v = mirror_204(AT(l_1v).View_1, facet_9v);
Vec_4 t_11v = t_10v;
Vec_4 t_12v = Unit_38(t_11v);
direction_4v = t_12v;
float t_13v = Dot_37(direction_4v, AT(l_1v).Normal_0);
float t_14v = unshadowed_334(AT(l_1v).Cosine_2, t_13v, width_6v);
float lit_15v = t_14v;
float t_16v = Dot_37(AT(l_1v).View_1, facet_9v);
Vec_4 t_17v = fresnel_206(ADDRESS(AT(l_1v)), t_16v);
Vec_4 t_18v = t_17v;
Vec_4 t_19v = Scale_32(t_18v, lit_15v);
weight_5v = t_19v;
float t_20v = Largest_26(weight_5v);
float t_21v = positive_76(((1.00000000e+00f) - lit_15v));
float t_22v = t_20v;
float t_23v = (AT(l_1v).metallic_5 * t_21v);
float once_24v = t_22v;
float again_25v = t_23v;
float t_26v = Larger_75(((1.00000000e+00f) - AT(l_1v).Body_4), (9.99999997e-07f));
float scale_27v = ((once_24v + again_25v) / t_26v);
if (((random_2v.Z_2 * (once_24v + again_25v)) < again_25v)) {
float t_28v = Sqrt(((1.00000000e+00f) - spare_3v.X_0));
Vec_4 t_29v = inCone_117(AT(l_1v).Normal_0, ((1.00000000e+00f) - t_28v), spare_3v.Y_1);
Vec_4 t_30v = Scale_32(AT(l_1v).spreadTint_7, scale_27v);
Value_333 results_31v;
results_31v.result_0 = t_29v;
results_31v.result_1 = t_30v;
return results_31v;
}
Vec_4 t_32v = Scale_32(weight_5v, (scale_27v / (once_24v + (9.99999968e-21f))));
Value_333 results_33v;
results_33v.result_0 = direction_4v;
results_33v.result_1 = t_32v;
return results_33v;
}
FUNCTION uint reflectGlossily_336(TAKES_BUFFERS uint s_1v, CHANGES(Path_2) p_2v, READS(Glint_13) g_3v, CHANGES(Turn_307) turn_4v) {
float t_5v = Sum_119(AT(g_3v).Weight_2);
if ((t_5v <= (0.00000000e+00f))) {
return 0u;
}
Vec_4 t_6v = RandomPoint_112(ADDRESS(AT(p_2v)));
Vec_7 t_7v = zero_41();
float t_8v = random_30(ADDRESS(AT(p_2v)));
float t_9v = random_30(ADDRESS(AT(p_2v)));
t_7v.X_0 = t_8v;
t_7v.Y_1 = t_9v;
Value_333 t_10v = Sample_335(ADDRESS(AT(g_3v).Lobe_1), t_6v, t_7v);
Vec_4 direction_11v = t_10v.result_0;
Vec_4 weight_12v = t_10v.result_1;
Vec_4 t_13v = Mul_152(AT(p_2v).Sample_0.Weight_5, weight_12v);
AT(p_2v).Sample_0.Weight_5 = t_13v;
uint t_14v = reflect_316(BUFFERS s_1v, ADDRESS(AT(p_2v)));
bool t_15v = (t_14v == 0u);
if (!t_15v) {
bool t_16v = survives_33(ADDRESS(AT(p_2v)));
t_15v = (!t_16v);
}
if (t_15v) {
return 0u;
}
uint t_17v = Scatter_324(ADDRESS(AT(g_3v).Lobe_1));
Surface_8 t_18v = AT(g_3v).Surface_0;
uint t_19v = t_17v;
AT(p_2v).From_1 = t_18v;
AT(turn_4v).Scatter_1 = t_19v;
float t_20v = lobeResponse_209(BUFFERS s_1v, ADDRESS(AT(g_3v).Lobe_1));
float t_21v = t_20v;
uint t_22v = 0u;
float t_23v = (0.00000000e+00f);
AT(p_2v).response_8 = t_21v;
AT(p_2v).bends_9 = t_22v;
AT(p_2v).travelled_12 = t_23v;
Vec_4 t_24v = above_325(direction_11v, AT(p_2v).From_1.Plane_2);
Leave_46(ADDRESS(AT(p_2v).From_1), t_24v, (3.00000001e+38f), ADDRESS(AT(turn_4v).Ray_0));
return 3u;
}
FUNCTION uint enterGlass_337(TAKES_BUFFERS uint s_1v, CHANGES(Path_2) p_2v, Hit_6 hit_3v, CHANGES(Glint_13) g_4v, CHANGES(Turn_307) turn_5v) {
uint t_6v = MaterialOf_131(BUFFERS s_1v, (hit_3v.Face_2 / 2u));
bool t_7v = refracts_276(BUFFERS t_6v);
if (t_7v) {
uint t_8v = toUint((hit_3v.Face_2 / 2u));
uint t_9v = refract_327(BUFFERS s_1v, ADDRESS(AT(p_2v)), hit_3v, (2u + (word0(BUFFERS spanOf(word0(BUFFERS s_1v + 2u), word0(BUFFERS s_1v + 2u + 1u)).at + t_8v * 4u + 3u))), ADDRESS(AT(g_4v)), ADDRESS(AT(turn_5v)));
return t_9v;
}
if ((AT(g_4v).Lobe_1.Roughness_3 == (0.00000000e+00f))) {
return 1u;
}
Plane_80 plane_10v = zero_81();
standAt_321(BUFFERS s_1v, hit_3v, ADDRESS(plane_10v), ADDRESS(AT(g_4v)));
Vec_7 t_11v = zero_41();
float t_12v = random_30(ADDRESS(AT(p_2v)));
float t_13v = random_30(ADDRESS(AT(p_2v)));
t_11v.X_0 = t_12v;
t_11v.Y_1 = t_13v;
Vec_4 t_14v = visibleFacet_323(AT(g_4v).Lobe_1.Normal_0, AT(g_4v).Lobe_1.View_1, (AT(g_4v).Lobe_1.Roughness_3 * AT(g_4v).Lobe_1.Roughness_3), t_11v);
Vec_4 t_15v = mirror_204(AT(g_4v).Lobe_1.View_1, t_14v);
Vec_4 reflected_16v = t_15v;
float t_17v = Dot_37(reflected_16v, AT(g_4v).Lobe_1.Normal_0);
Vec_4 t_18v = AddScaled_43(reflected_16v, AT(g_4v).Lobe_1.Normal_0, ((-2.00000000e+00f) * t_17v));
uint t_19v = bend_326(ADDRESS(AT(p_2v)), ADDRESS(plane_10v), ADDRESS(AT(g_4v)), t_18v, true, ADDRESS(AT(turn_5v)));
return t_19v;
}
FUNCTION Value_309 meetSurface_338(TAKES_BUFFERS uint s_1v, CHANGES(Path_2) p_2v, Vec_4 direction_3v, Hit_6 hit_4v, float lot_5v, CHANGES(Glint_13) glint_6v, CHANGES(Turn_307) turn_7v) {
uint event_8v = 0u;
Vec_4 found_9v = zero_31();
see_313(ADDRESS(AT(p_2v)), hit_4v);
uint t_10v = MaterialOf_131(BUFFERS s_1v, (hit_4v.Face_2 / 2u));
uint t_11v = (hit_4v.Face_2 / 2u);
uint t_12v = t_10v;
uint triangle_13v = t_11v;
uint t_14v = t_12v;
uint t_15v = AT(p_2v).Sample_0.Cell_4;
uint t_16v = AT(p_2v).settled_6;
uint cell_17v = t_15v;
uint settled_18v = t_16v;
uint t_19v = 4294967295u;
uint t_20v = 0u;
AT(p_2v).Sample_0.Cell_4 = t_19v;
AT(p_2v).settled_6 = t_20v;
lobeAt_174(BUFFERS s_1v, triangle_13v, hit_4v.At_1, direction_3v, ADDRESS(AT(glint_6v).Lobe_1));
Color_140 t_21v = zero_145();
Vec_4 t_22v = zero_31();
t_21v.RGB_0 = t_22v;
t_21v.Alpha_1 = (1.00000000e+00f);
Color_140 base_23v = t_21v;
bool t_24v = (settled_18v == 0u);
if (!t_24v) {
t_24v = (AT(glint_6v).Lobe_1.metallic_5 > (0.00000000e+00f));
}
if (t_24v) {
Color_140 t_25v = Base_155(BUFFERS s_1v, triangle_13v, hit_4v.At_1);
base_23v = t_25v;
}
uint t_26v = toUint(triangle_13v);
bool t_27v = misses_320(BUFFERS ADDRESS(AT(p_2v)), t_14v, (2u + (word0(BUFFERS spanOf(word0(BUFFERS s_1v + 2u), word0(BUFFERS s_1v + 2u + 1u)).at + t_26v * 4u + 3u))), hit_4v.Face_2, base_23v.Alpha_1);
if (t_27v) {
Value_309 results_28v;
results_28v.result_0 = 1u;
results_28v.result_1 = found_9v;
return results_28v;
}
bool t_29v = (((word0(BUFFERS t_14v + 9u)) & 2u) != 0u);
if (t_29v) {
bool t_30v = Shows_139(BUFFERS t_14v, hit_4v.Face_2);
t_29v = t_30v;
}
bool t_31v = t_29v;
if (t_31v) {
t_31v = (AT(p_2v).veils_7 == 0u);
}
if (t_31v) {
Vec_4 t_32v = glowFound_273(BUFFERS s_1v, ADDRESS(AT(p_2v)), direction_3v, hit_4v);
Vec_4 t_33v = collect_269(ADDRESS(AT(p_2v)), t_32v);
found_9v = t_33v;
}
float glass_34v = (0.00000000e+00f);
if ((((word0(BUFFERS t_14v + 9u)) & 16u) != 0u)) {
float t_35v = transmission_275(BUFFERS s_1v, triangle_13v, hit_4v.At_1);
glass_34v = t_35v;
}
bool t_36v = ((hit_4v.Face_2 & 1u) == 1u);
if (t_36v) {
bool t_37v = refracts_276(BUFFERS t_14v);
t_36v = t_37v;
}
if (t_36v) {
float t_38v = random_30(ADDRESS(AT(p_2v)));
if ((t_38v < (glass_34v * ((1.00000000e+00f) - AT(glint_6v).Lobe_1.metallic_5)))) {
uint t_39v = leaveVolume_328(BUFFERS s_1v, ADDRESS(AT(p_2v)), hit_4v, base_23v.RGB_0, ADDRESS(AT(glint_6v)), ADDRESS(AT(turn_7v)));
Value_309 results_40v;
results_40v.result_0 = t_39v;
results_40v.result_1 = found_9v;
return results_40v;
}
glass_34v = (0.00000000e+00f);
}
bool t_41v = (glass_34v > (0.00000000e+00f));
if (!t_41v) {
bool t_42v = Shows_139(BUFFERS t_14v, hit_4v.Face_2);
t_41v = t_42v;
}
bool t_43v = meetCoat_332(BUFFERS s_1v, ADDRESS(AT(p_2v)), hit_4v, lot_5v, base_23v.RGB_0, t_41v, ADDRESS(AT(glint_6v)));
if (t_43v) {
uint t_44v = reflectGlossily_336(BUFFERS s_1v, ADDRESS(AT(p_2v)), ADDRESS(AT(glint_6v)), ADDRESS(AT(turn_7v)));
Value_309 results_45v;
results_45v.result_0 = t_44v;
results_45v.result_1 = found_9v;
return results_45v;
}
bool t_46v = (glass_34v > (0.00000000e+00f));
if (t_46v) {
float t_47v = random_30(ADDRESS(AT(p_2v)));
t_46v = (t_47v < glass_34v);
}
if (t_46v) {
Vec_4 t_48v = Mul_152(AT(p_2v).Sample_0.Weight_5, base_23v.RGB_0);
AT(p_2v).Sample_0.Weight_5 = t_48v;
uint t_49v = enterGlass_337(BUFFERS s_1v, ADDRESS(AT(p_2v)), hit_4v, ADDRESS(AT(glint_6v)), ADDRESS(AT(turn_7v)));
Value_309 results_50v;
results_50v.result_0 = t_49v;
results_50v.result_1 = found_9v;
return results_50v;
}
uint t_51v = cell_17v;
uint t_52v = settled_18v;
AT(p_2v).Sample_0.Cell_4 = t_51v;
AT(p_2v).settled_6 = t_52v;
if ((settled_18v != 0u)) {
Value_309 t_53v = Arrive_319(BUFFERS s_1v, ADDRESS(AT(p_2v)), direction_3v, hit_4v);
Value_309 results_54v;
results_54v.result_0 = t_53v.result_0;
results_54v.result_1 = t_53v.result_1;
return results_54v;
}
uint t_55v = diffuse_318(BUFFERS s_1v, ADDRESS(AT(p_2v)), t_14v, hit_4v.Face_2, base_23v.RGB_0);
Value_309 results_56v;
results_56v.result_0 = t_55v;
results_56v.result_1 = found_9v;
return results_56v;
}
FUNCTION Value_309 Meet_339(TAKES_BUFFERS uint s_1v, CHANGES(Path_2) p_2v, Vec_4 direction_3v, Hit_6 hit_4v, CHANGES(Glint_13) glint_5v, CHANGES(Turn_307) turn_6v) {
uint event_7v = 0u;
Vec_4 found_8v = zero_31();
Vec_4 t_9v = zero_31();
AT(glint_5v).Weight_2 = t_9v;
travel_311(BUFFERS s_1v, ADDRESS(AT(p_2v)), hit_4v);
float t_10v = random_30(ADDRESS(AT(p_2v)));
float lot_11v = t_10v;
bool t_12v = (hit_4v.Face_2 == 4294967295u);
if (!t_12v) {
uint t_13v = MaterialOf_131(BUFFERS s_1v, (hit_4v.Face_2 / 2u));
bool t_14v = isMatteTo_312(BUFFERS t_13v, lot_11v);
t_12v = t_14v;
}
if (t_12v) {
Value_309 t_15v = Arrive_319(BUFFERS s_1v, ADDRESS(AT(p_2v)), direction_3v, hit_4v);
event_7v = t_15v.result_0;
found_8v = t_15v.result_1;
} else {
Value_309 t_16v = meetSurface_338(BUFFERS s_1v, ADDRESS(AT(p_2v)), direction_3v, hit_4v, lot_11v, ADDRESS(AT(glint_5v)), ADDRESS(AT(turn_6v)));
event_7v = t_16v.result_0;
found_8v = t_16v.result_1;
}
if ((event_7v == 2u)) {
float t_17v = (0.00000000e+00f);
uint t_18v = 0u;
float t_19v = (0.00000000e+00f);
AT(p_2v).response_8 = t_17v;
AT(p_2v).bends_9 = t_18v;
AT(p_2v).travelled_12 = t_19v;
}
Value_309 results_20v;
results_20v.result_0 = event_7v;
results_20v.result_1 = found_8v;
return results_20v;
}
FUNCTION uint aims_340(TAKES_BUFFERS uint s_1v) {
uint sources_2v = 0u;
uint t_4v = 4u;
UNROLL for (uint i_3v = 0u; i_3v < 4u; i_3v++) {
uint i_5v = i_3v;
bool t_6v = Has_330(BUFFERS s_1v, (1u + i_5v));
if (t_6v) {
sources_2v = (sources_2v | shiftLeft(2u, toUint(i_5v)));
}
}
return sources_2v;
}
FUNCTION uint after_341(TAKES_BUFFERS READS(Lane_0) l_1v, uint w_2v, Hit_6 hit_3v, uint scatter_4v) {
bool t_5v = splits_20(BUFFERS w_2v);
if ((!t_5v)) {
return 0u;
}
uint t_6v = After_292(BUFFERS w_2v + 331u, AT(l_1v).split_1.state_0, (hit_3v.Face_2 / 2u), scatter_4v);
return t_6v;
}
FUNCTION void followPath_342(TAKES_BUFFERS CHANGES(Lane_0) l_1v, uint w_2v, uint o_3v, Hit_6 hit_4v, Span parts_5v) {
bool t_6v = ((((FEATURES & 4u) != 0u ? word0(BUFFERS w_2v + 330u) : 0u)) != 0u);
if (t_6v) {
bool t_7v = (AT(l_1v).laneCore_0.phase_0 == 4u);
if (!t_7v) {
bool t_8v = MustGlimpse_265(BUFFERS w_2v + 0u, ADDRESS(AT(l_1v).laneCore_0.path_4), hit_4v.Face_2);
t_7v = t_8v;
}
t_6v = t_7v;
}
if (t_6v) {
bool t_9v = glimpse_297(BUFFERS ADDRESS(AT(l_1v)), w_2v, hit_4v, parts_5v);
if (t_9v) {
return;
}
Ray_9 t_10v = AT(l_1v).veils_3.ray_0;
Hit_6 t_11v = AT(l_1v).veils_3.hit_1;
AT(l_1v).laneCore_0.ray_5 = t_10v;
hit_4v = t_11v;
}
Vec_4 t_12v = AT(l_1v).laneCore_0.ray_5.Direction_2;
Vec_4 direction_13v = t_12v;
if ((((word1(BUFFERS o_3v + 0u + 2u)) & 1u) != 0u)) {
AT(l_1v).laneCore_0.path_4.Sample_0.Bearing_6.Toward_0 = direction_13v;
}
bool t_14v = InUse_208(BUFFERS w_2v + 0u + 304u);
if (t_14v) {
Value_55 t_15v = PieceAt_305(BUFFERS w_2v + 0u + 304u, hit_4v);
uint piece_16v = t_15v.result_0;
uint plain_17v = t_15v.result_1;
uint t_18v = toUint(piece_16v);
Offer_306(BUFFERS w_2v + 0u + 304u, ADDRESS(AT(l_1v).laneCore_0.path_4), (word0(BUFFERS spanOf(word0(BUFFERS w_2v + 0u + 304u + 2u), word0(BUFFERS w_2v + 0u + 304u + 2u + 1u)).at + t_18v * 1u)), plain_17v, hit_4v.Distance_0);
}
Vec_4 found_19v = zero_31();
Turn_307 t_20v = zero_308();
t_20v.Scatter_1 = 0u;
Turn_307 turn_21v = t_20v;
bool t_22v = Glossy_22(BUFFERS w_2v + 0u);
if (t_22v) {
Value_309 t_23v = Meet_339(BUFFERS w_2v + 0u, ADDRESS(AT(l_1v).laneCore_0.path_4), direction_13v, hit_4v, ADDRESS(AT(l_1v).gloss_2.glint_0), ADDRESS(turn_21v));
AT(l_1v).laneCore_0.event_6 = t_23v.result_0;
found_19v = t_23v.result_1;
} else {
Value_309 t_24v = Arrive_319(BUFFERS w_2v + 0u, ADDRESS(AT(l_1v).laneCore_0.path_4), direction_13v, hit_4v);
AT(l_1v).laneCore_0.event_6 = t_24v.result_0;
found_19v = t_24v.result_1;
}
shareFound_295(BUFFERS ADDRESS(AT(l_1v)), w_2v, hit_4v.Face_2, found_19v, parts_5v);
bool t_25v = Glossy_22(BUFFERS w_2v + 0u);
bool t_26v = t_25v;
if (t_26v) {
float t_27v = Sum_119(AT(l_1v).gloss_2.glint_0.Weight_2);
t_26v = (t_27v > (0.00000000e+00f));
}
if (t_26v) {
uint t_28v = aims_340(BUFFERS w_2v + 0u);
uint t_29v = Scatter_324(ADDRESS(AT(l_1v).gloss_2.glint_0.Lobe_1));
uint t_30v = after_341(BUFFERS ADDRESS(AT(l_1v)), w_2v, hit_4v, t_29v);
uint t_31v = (1u * t_28v);
uint t_32v = t_30v;
AT(l_1v).laneCore_0.pending_7 = t_31v;
AT(l_1v).split_1.glintState_1 = t_32v;
}
bool t_33v = false;
{
t_33v = (true == (AT(l_1v).laneCore_0.event_6 == 2u));
}
if (t_33v) {
SurfaceAt_93(BUFFERS w_2v + 0u, hit_4v.Face_2, hit_4v.At_1, ADDRESS(AT(l_1v).laneCore_0.path_4.From_1));
uint t_34v = aims_340(BUFFERS w_2v + 0u);
uint t_35v = after_341(BUFFERS ADDRESS(AT(l_1v)), w_2v, hit_4v, 0u);
uint t_36v = (AT(l_1v).laneCore_0.pending_7 | (256u * t_34v));
uint t_37v = t_35v;
AT(l_1v).laneCore_0.pending_7 = t_36v;
AT(l_1v).split_1.state_0 = t_37v;
} else {
bool t_38v = false;
{
t_38v = (true == (AT(l_1v).laneCore_0.event_6 == 1u));
}
if (t_38v) {
Pass_296(BUFFERS w_2v + 0u, ADDRESS(AT(l_1v).laneCore_0.ray_5), hit_4v);
} else {
bool t_39v = false;
{
bool t_40v = Glossy_22(BUFFERS w_2v + 0u);
bool t_41v = t_40v;
if (t_41v) {
t_41v = (AT(l_1v).laneCore_0.event_6 == 3u);
}
t_39v = (true == t_41v);
}
if (t_39v) {
uint t_42v = after_341(BUFFERS ADDRESS(AT(l_1v)), w_2v, hit_4v, turn_21v.Scatter_1);
Ray_9 t_43v = turn_21v.Ray_0;
uint t_44v = t_42v;
AT(l_1v).laneCore_0.ray_5 = t_43v;
AT(l_1v).split_1.state_0 = t_44v;
} else {
}
}
}
AT(l_1v).gloss_2.next_2 = AT(l_1v).laneCore_0.ray_5;
aimOrLeave_108(ADDRESS(AT(l_1v)));
}
FUNCTION bool hasSheer_343(TAKES_BUFFERS uint w_1v) {
return (((((FEATURES & 8u) != 0u ? word0(BUFFERS w_1v + 329u) : 0u)) & 2u) != 0u);
}
FUNCTION void CrossVeil_344(TAKES_BUFFERS uint s_1v, CHANGES(Veiled_17) v_2v, Hit_6 hit_3v) {
Color_140 t_4v = Base_155(BUFFERS s_1v, (hit_3v.Face_2 / 2u), hit_3v.At_1);
Color_140 base_5v = t_4v;
float t_6v = cover_315(BUFFERS s_1v, hit_3v, base_5v);
float cover_7v = t_6v;
if ((cover_7v > (0.00000000e+00f))) {
float t_8v = Larger_75((AT(v_2v).Through_1 - ((AT(v_2v).Unmet_0 * base_5v.Alpha_1) * cover_7v)), (0.00000000e+00f));
float t_9v = (AT(v_2v).Unmet_0 * ((1.00000000e+00f) - base_5v.Alpha_1));
float t_10v = t_8v;
AT(v_2v).Unmet_0 = t_9v;
AT(v_2v).Through_1 = t_10v;
}
}
FUNCTION bool dim_345(TAKES_BUFFERS CHANGES(Lane_0) l_1v, uint w_2v, Hit_6 hit_3v) {
bool goesOn_4v = false;
bool met_5v = (hit_3v.Face_2 != 4294967295u);
bool t_6v = false;
{
bool t_7v = hasSheer_343(BUFFERS w_2v);
bool t_8v = t_7v;
if (t_8v) {
t_8v = (AT(l_1v).laneCore_0.phase_0 == 6u);
}
bool t_9v = t_8v;
if (t_9v) {
bool t_10v = Glossy_22(BUFFERS w_2v + 0u);
t_9v = t_10v;
}
t_6v = (true == t_9v);
}
if (t_6v) {
bool t_11v = met_5v;
if (t_11v) {
bool t_12v = Cross_282(BUFFERS w_2v + 0u, ADDRESS(AT(l_1v).gloss_2.crossing_1), AT(l_1v).laneCore_0.ray_5.Direction_2, hit_3v);
t_11v = t_12v;
}
goesOn_4v = t_11v;
if ((!goesOn_4v)) {
Vec_4 t_13v = Crossed_283(BUFFERS w_2v + 0u, ADDRESS(AT(l_1v).gloss_2.crossing_1), AT(l_1v).laneCore_0.ray_5.Far_3);
Vec_4 t_14v = Mul_152(AT(l_1v).laneCore_0.carried_9, t_13v);
AT(l_1v).laneCore_0.carried_9 = t_14v;
}
} else {
bool t_15v = false;
{
bool t_16v = hasSheer_343(BUFFERS w_2v);
bool t_17v = t_16v;
if (t_17v) {
t_17v = (AT(l_1v).laneCore_0.phase_0 == 6u);
}
bool t_18v = t_17v;
if (t_18v) {
t_18v = met_5v;
}
t_15v = (true == t_18v);
}
if (t_15v) {
Vec_4 t_19v = Transmittance_285(BUFFERS w_2v + 0u, hit_3v);
Vec_4 t_20v = Mul_152(AT(l_1v).laneCore_0.carried_9, t_19v);
AT(l_1v).laneCore_0.carried_9 = t_20v;
float t_21v = Sum_119(AT(l_1v).laneCore_0.carried_9);
goesOn_4v = (t_21v > (0.00000000e+00f));
} else {
bool t_22v = false;
{
bool t_23v = ((((FEATURES & 4u) != 0u ? word0(BUFFERS w_2v + 330u) : 0u)) != 0u);
if (t_23v) {
t_23v = (AT(l_1v).laneCore_0.phase_0 == 7u);
}
t_22v = (true == t_23v);
}
if (t_22v) {
if (met_5v) {
CrossVeil_344(BUFFERS w_2v + 0u, ADDRESS(AT(l_1v).veils_3.veiled_2), hit_3v);
}
bool t_24v = met_5v;
if (t_24v) {
t_24v = (AT(l_1v).veils_3.veiled_2.Unmet_0 > (0.00000000e+00f));
}
goesOn_4v = t_24v;
if ((!goesOn_4v)) {
Vec_4 t_25v = Scale_32(AT(l_1v).laneCore_0.carried_9, AT(l_1v).veils_3.veiled_2.Through_1);
AT(l_1v).laneCore_0.carried_9 = t_25v;
}
} else {
bool t_26v = false;
{
t_26v = (true == met_5v);
}
if (t_26v) {
Vec_4 t_27v = zero_31();
AT(l_1v).laneCore_0.carried_9 = t_27v;
} else {
}
}
}
}
return goesOn_4v;
}
FUNCTION Veiled_17 zero_346(NOTHING) { Veiled_17 v; v.Unmet_0 = (0.00000000e+00f); v.Through_1 = (0.00000000e+00f); return v; }
FUNCTION Vec_4 Reflected_347(READS(Path_2) p_1v, Vec_4 irradiance_2v) {
Vec_4 t_3v = Scale_32(irradiance_2v, (3.18309873e-01f));
Vec_4 t_4v = Mul_152(AT(p_1v).Sample_0.Weight_5, t_3v);
return t_4v;
}
FUNCTION void takeFromLight_348(TAKES_BUFFERS uint s_1v, Span parts_2v, uint state_3v, uint number_4v, Vec_4 light_5v) {
uint class_6v = (word0(BUFFERS s_1v + 14u));
if ((number_4v != 4294967295u)) {
uint t_7v = toUint(number_4v);
class_6v = (word0(BUFFERS spanOf(word0(BUFFERS s_1v + 12u), word0(BUFFERS s_1v + 12u + 1u)).at + t_7v * 1u));
}
Take_289(BUFFERS s_1v, parts_2v, state_3v, class_6v, light_5v);
}
FUNCTION void ShareAimed_349(TAKES_BUFFERS uint s_1v, uint split_2v, Span parts_3v, uint state_4v, uint source_5v, Pick_11 pick_6v, Vec_4 light_7v) {
bool t_8v = false;
{
t_8v = (true == (source_5v == 1u));
}
if (t_8v) {
uint t_9v = toUint(pick_6v.Number_0);
takeFromLight_348(BUFFERS split_2v, parts_3v, state_4v, (word0(BUFFERS spanOf(word0(BUFFERS s_1v + 274u), word0(BUFFERS s_1v + 274u + 1u)).at + t_9v * 9u + 6u)), light_7v);
} else {
bool t_10v = false;
{
t_10v = (true == (source_5v == 2u));
}
if (t_10v) {
Take_289(BUFFERS split_2v, parts_3v, state_4v, (word0(BUFFERS split_2v + 14u)), light_7v);
} else {
bool t_11v = false;
{
t_11v = (true == (source_5v == 4u));
}
if (t_11v) {
uint t_12v = BrightRow_290(BUFFERS s_1v, pick_6v.Number_0);
takeReflected_293(BUFFERS split_2v, parts_3v, state_4v, pick_6v.Triangle_1, spanOf(word0(BUFFERS s_1v + 304u + 9u), word0(BUFFERS s_1v + 304u + 9u + 1u)), t_12v, light_7v);
} else {
bool t_13v = false;
{
uint t_14v = toUint(pick_6v.Number_0);
t_13v = (true == ((word0(BUFFERS spanOf(word0(BUFFERS s_1v + 276u), word0(BUFFERS s_1v + 276u + 1u)).at + t_14v * 24u + 0u)) != 4294967295u));
}
if (t_13v) {
uint t_15v = toUint(pick_6v.Number_0);
uint t_16v = classOf_291(BUFFERS split_2v, (word0(BUFFERS spanOf(word0(BUFFERS s_1v + 276u), word0(BUFFERS s_1v + 276u + 1u)).at + t_15v * 24u + 0u)));
Take_289(BUFFERS split_2v, parts_3v, state_4v, (t_16v >> 16), light_7v);
} else {
uint t_17v = toUint(pick_6v.Number_0);
takeFromLight_348(BUFFERS split_2v, parts_3v, state_4v, (word0(BUFFERS spanOf(word0(BUFFERS s_1v + 276u), word0(BUFFERS s_1v + 276u + 1u)).at + t_17v * 24u + 1u)), light_7v);
}
}
}
}
}
FUNCTION void deliver_350(TAKES_BUFFERS CHANGES(Lane_0) l_1v, uint w_2v, Span parts_3v) {
Vec_4 t_4v = AT(l_1v).laneCore_0.carried_9;
uint t_5v = AT(l_1v).split_1.state_0;
Vec_4 light_6v = t_4v;
uint state_7v = t_5v;
bool t_8v = fromGlint_109(BUFFERS ADDRESS(AT(l_1v)), w_2v);
if (t_8v) {
Vec_4 t_9v = Mul_152(AT(l_1v).gloss_2.glint_0.Weight_2, light_6v);
Vec_4 t_10v = t_9v;
uint t_11v = AT(l_1v).split_1.glintState_1;
light_6v = t_10v;
state_7v = t_11v;
} else {
if ((AT(l_1v).laneCore_0.errand_3 == 0u)) {
Vec_4 t_12v = Reflected_347(ADDRESS(AT(l_1v).laneCore_0.path_4), light_6v);
light_6v = t_12v;
}
}
Vec_4 t_13v = Add_200(AT(l_1v).laneCore_0.path_4.Sample_0.Light_1, light_6v);
AT(l_1v).laneCore_0.path_4.Sample_0.Light_1 = t_13v;
bool t_14v = splits_20(BUFFERS w_2v);
if (t_14v) {
Span t_15v = parts_287(BUFFERS ADDRESS(AT(l_1v)), w_2v, parts_3v);
uint t_16v = source_111(ADDRESS(AT(l_1v)));
ShareAimed_349(BUFFERS w_2v + 0u, w_2v + 331u, t_15v, state_7v, t_16v, AT(l_1v).split_1.pick_2, light_6v);
}
aimOrLeave_108(ADDRESS(AT(l_1v)));
}
FUNCTION void followShadow_351(TAKES_BUFFERS CHANGES(Lane_0) l_1v, uint w_2v, Hit_6 hit_3v, Span parts_4v) {
bool t_5v = dim_345(BUFFERS ADDRESS(AT(l_1v)), w_2v, hit_3v);
if (t_5v) {
Pass_296(BUFFERS w_2v + 0u, ADDRESS(AT(l_1v).laneCore_0.ray_5), hit_3v);
return;
}
bool t_6v = false;
{
float t_7v = Sum_119(AT(l_1v).laneCore_0.carried_9);
t_6v = (true == (t_7v <= (0.00000000e+00f)));
}
if (t_6v) {
aimOrLeave_108(ADDRESS(AT(l_1v)));
} else {
bool t_8v = false;
{
bool t_9v = (AT(l_1v).laneCore_0.phase_0 < 6u);
if (t_9v) {
bool t_10v = hasSheer_343(BUFFERS w_2v);
t_9v = t_10v;
}
t_8v = (true == t_9v);
}
if (t_8v) {
AT(l_1v).laneCore_0.phase_0 = 6u;
} else {
bool t_11v = false;
{
bool t_12v = (AT(l_1v).laneCore_0.phase_0 < 7u);
if (t_12v) {
t_12v = ((((FEATURES & 4u) != 0u ? word0(BUFFERS w_2v + 330u) : 0u)) != 0u);
}
bool t_13v = t_12v;
if (t_13v) {
uint t_14v = source_111(ADDRESS(AT(l_1v)));
t_13v = (t_14v == 4u);
}
t_11v = (true == t_13v);
}
if (t_11v) {
Veiled_17 t_15v = zero_346();
t_15v.Unmet_0 = (1.00000000e+00f);
t_15v.Through_1 = (1.00000000e+00f);
uint t_16v = 7u;
float t_17v = (0.00000000e+00f);
uint t_18v = AT(l_1v).veils_3.ray_0.From_4;
Veiled_17 t_19v = t_15v;
AT(l_1v).laneCore_0.phase_0 = t_16v;
AT(l_1v).laneCore_0.ray_5.Near_1 = t_17v;
AT(l_1v).laneCore_0.ray_5.From_4 = t_18v;
AT(l_1v).veils_3.veiled_2 = t_19v;
} else {
bool t_20v = false;
{
bool t_21v = (AT(l_1v).laneCore_0.phase_0 < 8u);
if (t_21v) {
Vec_4 t_22v = Abs_86(AT(l_1v).laneCore_0.rise_10);
Vec_4 t_23v = t_22v;
float t_24v = Largest_26(t_23v);
t_21v = (t_24v > (0.00000000e+00f));
}
t_20v = (true == t_21v);
}
if (t_20v) {
Surface_8 t_25v = receiver_110(BUFFERS ADDRESS(AT(l_1v)), w_2v);
Surface_8 surface_26v = t_25v;
Leave_46(ADDRESS(surface_26v), AT(l_1v).laneCore_0.rise_10, (1.00000000e+00f), ADDRESS(AT(l_1v).laneCore_0.ray_5));
AT(l_1v).laneCore_0.phase_0 = 8u;
} else {
deliver_350(BUFFERS ADDRESS(AT(l_1v)), w_2v, parts_4v);
}
}
}
}
}
FUNCTION void GoOn_352(CHANGES(Ray_9) r_1v, Hit_6 hit_2v, float far_3v) {
Vec_4 t_4v = AddScaled_43(AT(r_1v).Origin_0, AT(r_1v).Direction_2, hit_2v.Distance_0);
Vec_4 t_5v = t_4v;
float t_6v = (0.00000000e+00f);
float t_7v = far_3v;
uint t_8v = (hit_2v.Face_2 / 2u);
AT(r_1v).Origin_0 = t_5v;
AT(r_1v).Near_1 = t_6v;
AT(r_1v).Far_3 = t_7v;
AT(r_1v).From_4 = t_8v;
}
FUNCTION bool Enters_353(TAKES_BUFFERS uint e_1v, CHANGES(Sample_3) sample_2v, Hit_6 hit_3v, uint fronts_4v, CHANGES(Ray_9) ray_5v) {
uint t_6v = hit_3v.Face_2;
float t_7v = (AT(sample_2v).Sight_8.Distance_0 + hit_3v.Distance_0);
AT(sample_2v).Sight_8.Face_2 = t_6v;
AT(sample_2v).Sight_8.Distance_0 = t_7v;
bool inAir_8v = (AT(sample_2v).Bearing_6.Cosine_1 == (2.50000000e-01f));
bool t_9v = ((hit_3v.Face_2 & 1u) == 1u);
if (!t_9v) {
t_9v = inAir_8v;
}
bool t_10v = t_9v;
if (!t_10v) {
t_10v = (fronts_4v >= 8u);
}
if (t_10v) {
return false;
}
float t_11v = positive_76((fromBits(word1(BUFFERS e_1v + 3u)) - AT(sample_2v).Sight_8.Distance_0));
GoOn_352(ADDRESS(AT(ray_5v)), hit_3v, t_11v);
return true;
}
FUNCTION bool Sifts_354(TAKES_BUFFERS uint s_1v, CHANGES(Sample_3) sample_2v, Hit_6 hit_3v, uint layers_4v) {
uint t_5v = Hash_28(AT(sample_2v).Sector_3, layers_4v);
float t_6v = unit_29(t_5v);
Color_140 t_7v = Base_155(BUFFERS s_1v, (hit_3v.Face_2 / 2u), hit_3v.At_1);
Color_140 t_8v = t_7v;
float t_9v = transmission_275(BUFFERS s_1v, (hit_3v.Face_2 / 2u), hit_3v.At_1);
bool stops_10v = (t_6v < (t_8v.Alpha_1 * ((1.00000000e+00f) - t_9v)));
if (stops_10v) {
AT(sample_2v).Sight_8 = hit_3v;
}
return (!stops_10v);
}
FUNCTION void followSweep_355(TAKES_BUFFERS CHANGES(Lane_0) l_1v, uint w_2v, uint o_3v, Hit_6 hit_4v) {
uint t_5v = AT(l_1v).laneCore_0.phase_0;
uint was_6v = t_5v;
AT(l_1v).laneCore_0.phase_0 = 1u;
bool t_7v = false;
{
t_7v = (true == (was_6v == 12u));
}
if (t_7v) {
bool t_8v = Enters_353(BUFFERS o_3v + 0u, ADDRESS(AT(l_1v).laneCore_0.path_4.Sample_0), hit_4v, AT(l_1v).laneCore_0.pending_7, ADDRESS(AT(l_1v).laneCore_0.ray_5));
if (t_8v) {
AT(l_1v).laneCore_0.phase_0 = 12u;
}
AT(l_1v).laneCore_0.pending_7 = (AT(l_1v).laneCore_0.pending_7 + 1u);
} else {
bool t_9v = false;
{
bool t_10v = hasSheer_343(BUFFERS w_2v);
bool t_11v = t_10v;
if (t_11v) {
t_11v = (was_6v == 11u);
}
t_9v = (true == t_11v);
}
if (t_9v) {
bool t_12v = (hit_4v.Face_2 != 4294967295u);
if (t_12v) {
bool t_13v = Sifts_354(BUFFERS w_2v + 0u, ADDRESS(AT(l_1v).laneCore_0.path_4.Sample_0), hit_4v, AT(l_1v).laneCore_0.pending_7);
t_12v = t_13v;
}
if (t_12v) {
Pass_296(BUFFERS w_2v + 0u, ADDRESS(AT(l_1v).laneCore_0.ray_5), hit_4v);
AT(l_1v).laneCore_0.phase_0 = 11u;
}
AT(l_1v).laneCore_0.pending_7 = (AT(l_1v).laneCore_0.pending_7 + 1u);
} else {
bool t_14v = false;
{
t_14v = (true == (was_6v == 9u));
}
if (t_14v) {
AT(l_1v).laneCore_0.path_4.Sample_0.Sight_8.Face_2 = hit_4v.Face_2;
bool t_15v = (hit_4v.Face_2 == 4294967295u);
if (t_15v) {
bool t_16v = hasSheer_343(BUFFERS w_2v);
t_15v = t_16v;
}
if (t_15v) {
AT(l_1v).laneCore_0.phase_0 = 11u;
}
} else {
Hit_6 t_17v = hit_4v;
float t_18v = hit_4v.Distance_0;
AT(l_1v).laneCore_0.path_4.Sample_0.Sight_8 = t_17v;
AT(l_1v).laneCore_0.ray_5.Far_3 = t_18v;
bool t_19v = hasSheer_343(BUFFERS w_2v);
if (t_19v) {
AT(l_1v).laneCore_0.phase_0 = 11u;
}
}
}
}
}
FUNCTION uint trace_356(TAKES_BUFFERS CHANGES(Lane_0) l_1v, uint w_2v, uint o_3v, Span parts_4v) {
uint rays_5v = 0u;
search_224 t_6v = search_226(AT(l_1v).laneCore_0.phase_0);
search_224 s_7v = t_6v;
Hit_6 t_8v = find_264(BUFFERS w_2v, AT(l_1v).laneCore_0.ray_5, s_7v);
Hit_6 hit_9v = t_8v;
bool t_10v = false;
{
t_10v = (true == (AT(l_1v).laneCore_0.phase_0 < 5u));
}
if (t_10v) {
followPath_342(BUFFERS ADDRESS(AT(l_1v)), w_2v, o_3v, hit_9v, parts_4v);
} else {
bool t_11v = false;
{
t_11v = (true == (AT(l_1v).laneCore_0.phase_0 < 9u));
}
if (t_11v) {
followShadow_351(BUFFERS ADDRESS(AT(l_1v)), w_2v, hit_9v, parts_4v);
} else {
followSweep_355(BUFFERS ADDRESS(AT(l_1v)), w_2v, o_3v, hit_9v);
}
}
return (s_7v.trees_0 & 1u);
}
FUNCTION void write_357(TAKES_BUFFERS uint at, uint v) { words3[at + 0u] = (v); }
FUNCTION void write_358(TAKES_BUFFERS uint at, laneCore_1 v) { words3[at + 0u] = (v.phase_0); words3[at + 1u] = (v.order_1); words3[at + 2u] = (v.sample_2); words3[at + 3u] = (v.errand_3); words3[at + 4u] = (v.path_4.Sample_0.Site_0); words3[at + 5u] = bitsOf(v.path_4.Sample_0.Light_1.X_0); words3[at + 6u] = bitsOf(v.path_4.Sample_0.Light_1.Y_1); words3[at + 7u] = bitsOf(v.path_4.Sample_0.Light_1.Z_2); words3[at + 8u] = (v.path_4.Sample_0.Buried_2); words3[at + 9u] = (v.path_4.Sample_0.Sector_3); words3[at + 10u] = (v.path_4.Sample_0.Cell_4); words3[at + 11u] = bitsOf(v.path_4.Sample_0.Weight_5.X_0); words3[at + 12u] = bitsOf(v.path_4.Sample_0.Weight_5.Y_1); words3[at + 13u] = bitsOf(v.path_4.Sample_0.Weight_5.Z_2); words3[at + 14u] = bitsOf(v.path_4.Sample_0.Bearing_6.Toward_0.X_0); words3[at + 15u] = bitsOf(v.path_4.Sample_0.Bearing_6.Toward_0.Y_1); words3[at + 16u] = bitsOf(v.path_4.Sample_0.Bearing_6.Toward_0.Z_2); words3[at + 17u] = bitsOf(v.path_4.Sample_0.Bearing_6.Cosine_1); words3[at + 18u] = bitsOf(v.path_4.Sample_0.Began_7); words3[at + 19u] = bitsOf(v.path_4.Sample_0.Sight_8.Distance_0); words3[at + 20u] = bitsOf(v.path_4.Sample_0.Sight_8.At_1.X_0); words3[at + 21u] = bitsOf(v.path_4.Sample_0.Sight_8.At_1.Y_1); words3[at + 22u] = (v.path_4.Sample_0.Sight_8.Face_2); words3[at + 23u] = (v.path_4.Sample_0.Tally_9); words3[at + 24u] = bitsOf(v.path_4.From_1.Origin_0.X_0); words3[at + 25u] = bitsOf(v.path_4.From_1.Origin_0.Y_1); words3[at + 26u] = bitsOf(v.path_4.From_1.Origin_0.Z_2); words3[at + 27u] = bitsOf(v.path_4.From_1.Normal_1.X_0); words3[at + 28u] = bitsOf(v.path_4.From_1.Normal_1.Y_1); words3[at + 29u] = bitsOf(v.path_4.From_1.Normal_1.Z_2); words3[at + 30u] = bitsOf(v.path_4.From_1.Plane_2.X_0); words3[at + 31u] = bitsOf(v.path_4.From_1.Plane_2.Y_1); words3[at + 32u] = bitsOf(v.path_4.From_1.Plane_2.Z_2); words3[at + 33u] = (v.path_4.From_1.Triangle_3); words3[at + 34u] = bitsOf(v.path_4.From_1.At_4.X_0); words3[at + 35u] = bitsOf(v.path_4.From_1.At_4.Y_1); words3[at + 36u] = bitsOf(v.path_4.From_1.Round_5); words3[at + 37u] = (v.path_4.Bounces_2); words3[at + 38u] = (v.path_4.key_3); words3[at + 39u] = (v.path_4.dimension_4); words3[at + 40u] = bitsOf(v.path_4.cached_5.X_0); words3[at + 41u] = bitsOf(v.path_4.cached_5.Y_1); words3[at + 42u] = bitsOf(v.path_4.cached_5.Z_2); words3[at + 43u] = (v.path_4.settled_6); words3[at + 44u] = (v.path_4.veils_7); words3[at + 45u] = bitsOf(v.path_4.response_8); words3[at + 46u] = (v.path_4.bends_9); words3[at + 47u] = (v.path_4.medium_10); words3[at + 48u] = (v.path_4.beganInside_11); words3[at + 49u] = bitsOf(v.path_4.travelled_12); words3[at + 50u] = bitsOf(v.path_4.glimpsedGlass_13); words3[at + 51u] = bitsOf(v.ray_5.Origin_0.X_0); words3[at + 52u] = bitsOf(v.ray_5.Origin_0.Y_1); words3[at + 53u] = bitsOf(v.ray_5.Origin_0.Z_2); words3[at + 54u] = bitsOf(v.ray_5.Near_1); words3[at + 55u] = bitsOf(v.ray_5.Direction_2.X_0); words3[at + 56u] = bitsOf(v.ray_5.Direction_2.Y_1); words3[at + 57u] = bitsOf(v.ray_5.Direction_2.Z_2); words3[at + 58u] = bitsOf(v.ray_5.Far_3); words3[at + 59u] = (v.ray_5.From_4); words3[at + 60u] = (v.event_6); words3[at + 61u] = (v.pending_7); words3[at + 62u] = (v.aim_8); words3[at + 63u] = bitsOf(v.carried_9.X_0); words3[at + 64u] = bitsOf(v.carried_9.Y_1); words3[at + 65u] = bitsOf(v.carried_9.Z_2); words3[at + 66u] = bitsOf(v.rise_10.X_0); words3[at + 67u] = bitsOf(v.rise_10.Y_1); words3[at + 68u] = bitsOf(v.rise_10.Z_2); }
FUNCTION void write_359(TAKES_BUFFERS uint at, laneSplit_10 v) { words3[at + 0u] = (v.state_0); words3[at + 1u] = (v.glintState_1); words3[at + 2u] = (v.pick_2.Number_0); words3[at + 3u] = (v.pick_2.Triangle_1); }
FUNCTION void write_360(TAKES_BUFFERS uint at, laneGloss_12 v) { words3[at + 0u] = bitsOf(v.glint_0.Surface_0.Origin_0.X_0); words3[at + 1u] = bitsOf(v.glint_0.Surface_0.Origin_0.Y_1); words3[at + 2u] = bitsOf(v.glint_0.Surface_0.Origin_0.Z_2); words3[at + 3u] = bitsOf(v.glint_0.Surface_0.Normal_1.X_0); words3[at + 4u] = bitsOf(v.glint_0.Surface_0.Normal_1.Y_1); words3[at + 5u] = bitsOf(v.glint_0.Surface_0.Normal_1.Z_2); words3[at + 6u] = bitsOf(v.glint_0.Surface_0.Plane_2.X_0); words3[at + 7u] = bitsOf(v.glint_0.Surface_0.Plane_2.Y_1); words3[at + 8u] = bitsOf(v.glint_0.Surface_0.Plane_2.Z_2); words3[at + 9u] = (v.glint_0.Surface_0.Triangle_3); words3[at + 10u] = bitsOf(v.glint_0.Surface_0.At_4.X_0); words3[at + 11u] = bitsOf(v.glint_0.Surface_0.At_4.Y_1); words3[at + 12u] = bitsOf(v.glint_0.Surface_0.Round_5); words3[at + 13u] = bitsOf(v.glint_0.Lobe_1.Normal_0.X_0); words3[at + 14u] = bitsOf(v.glint_0.Lobe_1.Normal_0.Y_1); words3[at + 15u] = bitsOf(v.glint_0.Lobe_1.Normal_0.Z_2); words3[at + 16u] = bitsOf(v.glint_0.Lobe_1.View_1.X_0); words3[at + 17u] = bitsOf(v.glint_0.Lobe_1.View_1.Y_1); words3[at + 18u] = bitsOf(v.glint_0.Lobe_1.View_1.Z_2); words3[at + 19u] = bitsOf(v.glint_0.Lobe_1.Cosine_2); words3[at + 20u] = bitsOf(v.glint_0.Lobe_1.Roughness_3); words3[at + 21u] = bitsOf(v.glint_0.Lobe_1.Body_4); words3[at + 22u] = bitsOf(v.glint_0.Lobe_1.metallic_5); words3[at + 23u] = bitsOf(v.glint_0.Lobe_1.spread_6); words3[at + 24u] = bitsOf(v.glint_0.Lobe_1.spreadTint_7.X_0); words3[at + 25u] = bitsOf(v.glint_0.Lobe_1.spreadTint_7.Y_1); words3[at + 26u] = bitsOf(v.glint_0.Lobe_1.spreadTint_7.Z_2); words3[at + 27u] = bitsOf(v.glint_0.Lobe_1.facing_8.X_0); words3[at + 28u] = bitsOf(v.glint_0.Lobe_1.facing_8.Y_1); words3[at + 29u] = bitsOf(v.glint_0.Lobe_1.facing_8.Z_2); words3[at + 30u] = bitsOf(v.glint_0.Lobe_1.grazing_9); words3[at + 31u] = bitsOf(v.glint_0.Weight_2.X_0); words3[at + 32u] = bitsOf(v.glint_0.Weight_2.Y_1); words3[at + 33u] = bitsOf(v.glint_0.Weight_2.Z_2); words3[at + 34u] = bitsOf(v.glint_0.leastWidth_3); words3[at + 35u] = bitsOf(v.crossing_1.straight_0.X_0); words3[at + 36u] = bitsOf(v.crossing_1.straight_0.Y_1); words3[at + 37u] = bitsOf(v.crossing_1.straight_0.Z_2); words3[at + 38u] = bitsOf(v.crossing_1.bent_1.X_0); words3[at + 39u] = bitsOf(v.crossing_1.bent_1.Y_1); words3[at + 40u] = bitsOf(v.crossing_1.bent_1.Z_2); words3[at + 41u] = bitsOf(v.crossing_1.narrowing_2); words3[at + 42u] = (v.crossing_1.medium_3); words3[at + 43u] = bitsOf(v.crossing_1.since_4); words3[at + 44u] = bitsOf(v.crossing_1.slant_5); words3[at + 45u] = bitsOf(v.next_2.Origin_0.X_0); words3[at + 46u] = bitsOf(v.next_2.Origin_0.Y_1); words3[at + 47u] = bitsOf(v.next_2.Origin_0.Z_2); words3[at + 48u] = bitsOf(v.next_2.Near_1); words3[at + 49u] = bitsOf(v.next_2.Direction_2.X_0); words3[at + 50u] = bitsOf(v.next_2.Direction_2.Y_1); words3[at + 51u] = bitsOf(v.next_2.Direction_2.Z_2); words3[at + 52u] = bitsOf(v.next_2.Far_3); words3[at + 53u] = (v.next_2.From_4); }
FUNCTION void write_361(TAKES_BUFFERS uint at, laneVeils_16 v) { words3[at + 0u] = bitsOf(v.ray_0.Origin_0.X_0); words3[at + 1u] = bitsOf(v.ray_0.Origin_0.Y_1); words3[at + 2u] = bitsOf(v.ray_0.Origin_0.Z_2); words3[at + 3u] = bitsOf(v.ray_0.Near_1); words3[at + 4u] = bitsOf(v.ray_0.Direction_2.X_0); words3[at + 5u] = bitsOf(v.ray_0.Direction_2.Y_1); words3[at + 6u] = bitsOf(v.ray_0.Direction_2.Z_2); words3[at + 7u] = bitsOf(v.ray_0.Far_3); words3[at + 8u] = (v.ray_0.From_4); words3[at + 9u] = bitsOf(v.hit_1.Distance_0); words3[at + 10u] = bitsOf(v.hit_1.At_1.X_0); words3[at + 11u] = bitsOf(v.hit_1.At_1.Y_1); words3[at + 12u] = (v.hit_1.Face_2); words3[at + 13u] = bitsOf(v.veiled_2.Unmet_0); words3[at + 14u] = bitsOf(v.veiled_2.Through_1); }
FUNCTION void take_362(TAKES_BUFFERS uint l_1v, uint w_2v, READS(Lane_0) from_3v) {
write_358(BUFFERS l_1v + 0u, AT(from_3v).laneCore_0);
bool t_4v = splits_20(BUFFERS w_2v);
if (t_4v) {
write_359(BUFFERS l_1v + 69u, AT(from_3v).split_1);
}
bool t_5v = Glossy_22(BUFFERS w_2v + 0u);
if (t_5v) {
write_360(BUFFERS l_1v + 73u, AT(from_3v).gloss_2);
}
if (((((FEATURES & 4u) != 0u ? word0(BUFFERS w_2v + 330u) : 0u)) != 0u)) {
write_361(BUFFERS l_1v + 127u, AT(from_3v).veils_3);
}
}
FUNCTION bool loopsStillRun_363(uint atLeastTwo_1v) {
uint steps_2v = 0u;
uint rest_3v = atLeastTwo_1v;
for (;;) {
if (!(rest_3v != 0u)) break;
uint t_4v = Hash_28(steps_2v, 1u);
steps_2v = t_4v;
rest_3v = (rest_3v >> 1);
}
uint t_5v = Hash_28(0u, 1u);
return (steps_2v != t_5v);
}
FUNCTION void TraceSamples_364(TAKES_BUFFERS uint id_1v, uint w_2v, uint b_3v, uint rounds_4v, uint resumes_5v, uint counts_6v, Span lanes_7v, Span records_8v, Span parts_9v) {
Lane_0 l_10v = zero_18();
bool t_11v = (resumes_5v != 0u);
if (t_11v) {
uint t_12v = toUint(id_1v);
t_11v = ((word3(BUFFERS lanes_7v.at + t_12v * 142u + 0u + 0u)) != 0u);
}
if (t_11v) {
uint t_13v = toUint(id_1v);
take_25(BUFFERS ADDRESS(l_10v), w_2v, lanes_7v.at + t_13v * 142u);
}
uint rays_14v = 0u;
uint t_16v = rounds_4v;
for (uint i_15v = 0u; i_15v < t_16v; i_15v++) {
if ((l_10v.laneCore_0.phase_0 == 1u)) {
leave_53(BUFFERS ADDRESS(l_10v), w_2v, b_3v, records_8v);
}
Vec_4 random_17v = zero_31();
if ((l_10v.laneCore_0.phase_0 == 0u)) {
uint t_18v = addTo(words2[counts_6v + 0u], 1u);
uint number_19v = t_18v;
uint t_20v = samples_54(BUFFERS b_3v);
if ((number_19v >= t_20v)) {
break;
}
Vec_4 t_21v = start_107(BUFFERS ADDRESS(l_10v), w_2v, b_3v, number_19v, parts_9v);
random_17v = t_21v;
}
for (;;) {
if (!(l_10v.laneCore_0.phase_0 == 2u)) break;
uint t_22v = toUint(l_10v.laneCore_0.order_1);
takeAim_223(BUFFERS ADDRESS(l_10v), w_2v, spanOf(word1(BUFFERS b_3v + 0u), word1(BUFFERS b_3v + 0u + 1u)).at + t_22v * 20u, random_17v);
}
if ((l_10v.laneCore_0.phase_0 >= 3u)) {
uint t_23v = toUint(l_10v.laneCore_0.order_1);
uint t_24v = trace_356(BUFFERS ADDRESS(l_10v), w_2v, spanOf(word1(BUFFERS b_3v + 0u), word1(BUFFERS b_3v + 0u + 1u)).at + t_23v * 20u, parts_9v);
rays_14v = (rays_14v + t_24v);
}
}
uint t_25v = toUint(id_1v);
write_357(BUFFERS lanes_7v.at + t_25v * 142u + 0u + 0u, 0u);
if ((l_10v.laneCore_0.phase_0 != 0u)) {
uint t_26v = toUint(id_1v);
take_362(BUFFERS lanes_7v.at + t_26v * 142u, w_2v, ADDRESS(l_10v));
uint t_27v = addTo(words2[counts_6v + 1u], 1u);
}
uint t_28v = addTo(words2[counts_6v + 3u], rays_14v);
uint t_29v = max(rounds_4v, 2u);
bool t_30v = loopsStillRun_363(t_29v);
if ((!t_30v)) {
uint t_31v = addTo(words2[counts_6v + 2u], 1u);
}
}

__kernel void run(TAKES_BUFFERS uint number0, uint number1, uint number2, uint number3, uint number4, uint number5, uint number6, uint number7, uint number8, uint number9, uint number10, uint number11, uint number12) {
uint id = number0 + (uint)get_global_id(0);
if (id >= number1) return;
uint given_3;
given_3 = (number4);
uint given_4;
given_4 = (number5);
TraceSamples_364(BUFFERS id, number2, number3, given_3, given_4, number6, spanOf(number7, number8), spanOf(number9, number10), spanOf(number11, number12));
}
