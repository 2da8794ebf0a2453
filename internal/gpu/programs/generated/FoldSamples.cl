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
#define TAKES_BUFFERS __global const uint* restrict words0, __global const uint* restrict words1, __global const uint* restrict words2, __global const uint* restrict words3, __global const uint* restrict words4, __global uint* restrict words5, TAKES_BANKS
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
FUNCTION uint word2(TAKES_BUFFERS uint at) {
return words2[at];
}
FUNCTION Quad quad2(TAKES_BUFFERS uint at) {
return QUADS(2)[at >> 2];
}
FUNCTION uint word3(TAKES_BUFFERS uint at) {
return words3[at];
}
FUNCTION Quad quad3(TAKES_BUFFERS uint at) {
return QUADS(3)[at >> 2];
}
FUNCTION uint word4(TAKES_BUFFERS uint at) {
return words4[at];
}
FUNCTION Quad quad4(TAKES_BUFFERS uint at) {
return QUADS(4)[at >> 2];
}
FUNCTION uint word5(TAKES_BUFFERS uint at) { return words5[at]; }
FUNCTION Quad quad5(TAKES_BUFFERS uint at) { Quad q; q.x = words5[at]; q.y = words5[at + 1u]; q.z = words5[at + 2u]; q.w = words5[at + 3u]; return q; }
FUNCTION uint samples_0(TAKES_BUFFERS uint b_1v) {
uint t_2v = toUint(toInt(spanOf(word1(BUFFERS b_1v + 0u), word1(BUFFERS b_1v + 0u + 1u)).count));
return (word1(BUFFERS spanOf(word1(BUFFERS b_1v + 2u), word1(BUFFERS b_1v + 2u + 1u)).at + t_2v * 1u));
}
FUNCTION bool Finished_1(TAKES_BUFFERS uint c_1v, uint samples_2v) {
bool t_3v = ((word2(BUFFERS c_1v + 0u)) >= samples_2v);
if (t_3v) {
t_3v = (((word2(BUFFERS c_1v + 1u)) | (word2(BUFFERS c_1v + 2u))) == 0u);
}
return t_3v;
}
struct Value_2 { uint result_0; uint result_1; }; NAME_TYPE(Value_2)
FUNCTION Value_2 among_3(TAKES_BUFFERS Span starts_1v, uint number_2v) {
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
Value_2 results_8v;
results_8v.result_0 = thing_3v;
results_8v.result_1 = (number_2v - (word1(BUFFERS starts_1v.at + t_7v * 1u)));
return results_8v;
}
FUNCTION uint Reads_4(TAKES_BUFFERS uint f_1v) {
uint light_2v = 1u;
if (((word1(BUFFERS f_1v + 2u)) != 4294967295u)) {
light_2v = 32u;
}
uint t_3v = (word1(BUFFERS f_1v + 0u));
bool t_4v = false;
{
t_4v = (t_3v == 0u);
}
if (!t_4v) {
t_4v = (t_3v == 1u);
}
if (t_4v) {
return light_2v;
} else {
bool t_5v = false;
{
t_5v = (t_3v == 5u);
}
if (!t_5v) {
t_5v = (t_3v == 7u);
}
if (t_5v) {
return 6u;
} else {
bool t_6v = false;
{
t_6v = (t_3v == 6u);
}
if (t_6v) {
return 4u;
} else {
bool t_7v = false;
{
t_7v = (t_3v == 8u);
}
if (t_7v) {
return ((light_2v | 2u) | 4u);
} else {
return (light_2v | 2u);
}
}
}
}
}
struct Sums_6 { float X_0; float Y_1; float Z_2; float W_3; }; NAME_TYPE(Sums_6)
struct Row_5 { Sums_6 items[10]; }; NAME_TYPE(Row_5)
FUNCTION Row_5 zero_7(NOTHING) { Row_5 v; v.items[0].X_0 = (0.00000000e+00f); v.items[0].Y_1 = (0.00000000e+00f); v.items[0].Z_2 = (0.00000000e+00f); v.items[0].W_3 = (0.00000000e+00f); v.items[1].X_0 = (0.00000000e+00f); v.items[1].Y_1 = (0.00000000e+00f); v.items[1].Z_2 = (0.00000000e+00f); v.items[1].W_3 = (0.00000000e+00f); v.items[2].X_0 = (0.00000000e+00f); v.items[2].Y_1 = (0.00000000e+00f); v.items[2].Z_2 = (0.00000000e+00f); v.items[2].W_3 = (0.00000000e+00f); v.items[3].X_0 = (0.00000000e+00f); v.items[3].Y_1 = (0.00000000e+00f); v.items[3].Z_2 = (0.00000000e+00f); v.items[3].W_3 = (0.00000000e+00f); v.items[4].X_0 = (0.00000000e+00f); v.items[4].Y_1 = (0.00000000e+00f); v.items[4].Z_2 = (0.00000000e+00f); v.items[4].W_3 = (0.00000000e+00f); v.items[5].X_0 = (0.00000000e+00f); v.items[5].Y_1 = (0.00000000e+00f); v.items[5].Z_2 = (0.00000000e+00f); v.items[5].W_3 = (0.00000000e+00f); v.items[6].X_0 = (0.00000000e+00f); v.items[6].Y_1 = (0.00000000e+00f); v.items[6].Z_2 = (0.00000000e+00f); v.items[6].W_3 = (0.00000000e+00f); v.items[7].X_0 = (0.00000000e+00f); v.items[7].Y_1 = (0.00000000e+00f); v.items[7].Z_2 = (0.00000000e+00f); v.items[7].W_3 = (0.00000000e+00f); v.items[8].X_0 = (0.00000000e+00f); v.items[8].Y_1 = (0.00000000e+00f); v.items[8].Z_2 = (0.00000000e+00f); v.items[8].W_3 = (0.00000000e+00f); v.items[9].X_0 = (0.00000000e+00f); v.items[9].Y_1 = (0.00000000e+00f); v.items[9].Z_2 = (0.00000000e+00f); v.items[9].W_3 = (0.00000000e+00f); return v; }
struct Vec_9 { float X_0; float Y_1; float Z_2; }; NAME_TYPE(Vec_9)
struct Bearing_10 { Vec_9 Toward_0; float Cosine_1; }; NAME_TYPE(Bearing_10)
struct Vec_12 { float X_0; float Y_1; }; NAME_TYPE(Vec_12)
struct Hit_11 { float Distance_0; Vec_12 At_1; uint Face_2; }; NAME_TYPE(Hit_11)
struct Sample_8 { uint Site_0; Vec_9 Light_1; uint Buried_2; uint Sector_3; uint Cell_4; Vec_9 Weight_5; Bearing_10 Bearing_6; float Began_7; Hit_11 Sight_8; uint Tally_9; }; NAME_TYPE(Sample_8)
FUNCTION Sample_8 zero_13(NOTHING) { Sample_8 v; v.Site_0 = 0u; v.Light_1.X_0 = (0.00000000e+00f); v.Light_1.Y_1 = (0.00000000e+00f); v.Light_1.Z_2 = (0.00000000e+00f); v.Buried_2 = 0u; v.Sector_3 = 0u; v.Cell_4 = 0u; v.Weight_5.X_0 = (0.00000000e+00f); v.Weight_5.Y_1 = (0.00000000e+00f); v.Weight_5.Z_2 = (0.00000000e+00f); v.Bearing_6.Toward_0.X_0 = (0.00000000e+00f); v.Bearing_6.Toward_0.Y_1 = (0.00000000e+00f); v.Bearing_6.Toward_0.Z_2 = (0.00000000e+00f); v.Bearing_6.Cosine_1 = (0.00000000e+00f); v.Began_7 = (0.00000000e+00f); v.Sight_8.Distance_0 = (0.00000000e+00f); v.Sight_8.At_1.X_0 = (0.00000000e+00f); v.Sight_8.At_1.Y_1 = (0.00000000e+00f); v.Sight_8.Face_2 = 0u; v.Tally_9 = 0u; return v; }
FUNCTION uint Words_14(uint f_1v) {
return (((((((f_1v & 1u) / 1u) * 3u) + (((f_1v & 2u) / 2u) * 5u)) + (((f_1v & 4u) / 4u) * 4u)) + (((f_1v & 8u) / 8u) * 1u)) + (((f_1v & 16u) / 16u) * 4u));
}
FUNCTION Vec_9 zero_15(NOTHING) { Vec_9 v; v.X_0 = (0.00000000e+00f); v.Y_1 = (0.00000000e+00f); v.Z_2 = (0.00000000e+00f); return v; }
FUNCTION Vec_9 vectorIn_16(TAKES_BUFFERS Span words_1v) {
Vec_9 t_2v = zero_15();
float t_3v = fromBits((word3(BUFFERS words_1v.at + 0u * 1u)));
float t_4v = fromBits((word3(BUFFERS words_1v.at + 1u * 1u)));
float t_5v = fromBits((word3(BUFFERS words_1v.at + 2u * 1u)));
t_2v.X_0 = t_3v;
t_2v.Y_1 = t_4v;
t_2v.Z_2 = t_5v;
return t_2v;
}
FUNCTION uint placeOf_17(uint f_1v, uint field_2v) {
uint t_3v = (f_1v & (field_2v - 1u));
uint t_4v = Words_14(t_3v);
return t_4v;
}
FUNCTION Hit_11 zero_18(NOTHING) { Hit_11 v; v.Distance_0 = (0.00000000e+00f); v.At_1.X_0 = (0.00000000e+00f); v.At_1.Y_1 = (0.00000000e+00f); v.Face_2 = 0u; return v; }
FUNCTION Vec_12 zero_19(NOTHING) { Vec_12 v; v.X_0 = (0.00000000e+00f); v.Y_1 = (0.00000000e+00f); return v; }
FUNCTION void Restore_20(TAKES_BUFFERS CHANGES(Sample_8) s_1v, Span record_2v, uint kept_3v, uint wanted_4v) {
if (((wanted_4v & 1u) != 0u)) {
Vec_9 t_5v = vectorIn_16(BUFFERS record_2v);
AT(s_1v).Light_1 = t_5v;
}
if (((wanted_4v & 2u) != 0u)) {
uint t_6v = placeOf_17(kept_3v, 2u);
uint t_7v = toUint(t_6v);
Span t_8v = spanOf(record_2v.at + t_7v * 1u, record_2v.count - t_7v);
Vec_9 t_9v = vectorIn_16(BUFFERS t_8v);
float t_10v = fromBits((word3(BUFFERS t_8v.at + 3u * 1u)));
float t_11v = fromBits((word3(BUFFERS t_8v.at + 4u * 1u)));
Vec_9 t_12v = t_9v;
float t_13v = t_10v;
float t_14v = t_11v;
AT(s_1v).Bearing_6.Toward_0 = t_12v;
AT(s_1v).Bearing_6.Cosine_1 = t_13v;
AT(s_1v).Began_7 = t_14v;
}
if (((wanted_4v & 4u) != 0u)) {
uint t_15v = placeOf_17(kept_3v, 4u);
uint t_16v = toUint(t_15v);
Span t_17v = spanOf(record_2v.at + t_16v * 1u, record_2v.count - t_16v);
Hit_11 t_18v = zero_18();
float t_19v = fromBits((word3(BUFFERS t_17v.at + 0u * 1u)));
Vec_12 t_20v = zero_19();
float t_21v = fromBits((word3(BUFFERS t_17v.at + 1u * 1u)));
float t_22v = fromBits((word3(BUFFERS t_17v.at + 2u * 1u)));
t_20v.X_0 = t_21v;
t_20v.Y_1 = t_22v;
t_18v.Distance_0 = t_19v;
t_18v.At_1 = t_20v;
t_18v.Face_2 = (word3(BUFFERS t_17v.at + 3u * 1u));
AT(s_1v).Sight_8 = t_18v;
}
if (((wanted_4v & 8u) != 0u)) {
uint t_23v = placeOf_17(kept_3v, 8u);
uint t_24v = toUint(t_23v);
uint word_25v = (word3(BUFFERS record_2v.at + t_24v * 1u));
uint t_26v = (word_25v >> 1);
uint t_27v = (word_25v & 1u);
AT(s_1v).Sector_3 = t_26v;
AT(s_1v).Buried_2 = t_27v;
}
if (((wanted_4v & 16u) != 0u)) {
uint t_28v = placeOf_17(kept_3v, 16u);
uint t_29v = toUint(t_28v);
Span t_30v = spanOf(record_2v.at + t_29v * 1u, record_2v.count - t_29v);
Vec_9 t_31v = vectorIn_16(BUFFERS t_30v);
Vec_9 t_32v = t_31v;
uint t_33v = (word3(BUFFERS t_30v.at + 3u * 1u));
AT(s_1v).Weight_5 = t_32v;
AT(s_1v).Cell_4 = t_33v;
}
}
FUNCTION Vec_9 read_21(TAKES_BUFFERS uint at) { Vec_9 v; Quad q; v.X_0 = fromBits(word4(BUFFERS at + 0u)); v.Y_1 = fromBits(word4(BUFFERS at + 1u)); v.Z_2 = fromBits(word4(BUFFERS at + 2u)); return v; }
FUNCTION void AddLight_22(CHANGES(Sums_6) s_1v, Vec_9 light_2v) {
float t_3v = light_2v.X_0;
float t_4v = light_2v.Y_1;
float t_5v = light_2v.Z_2;
float red_6v = t_3v;
float green_7v = t_4v;
float blue_8v = t_5v;
AT(s_1v).X_0 = (AT(s_1v).X_0 + red_6v);
AT(s_1v).Y_1 = (AT(s_1v).Y_1 + green_7v);
AT(s_1v).Z_2 = (AT(s_1v).Z_2 + blue_8v);
AT(s_1v).W_3 = (AT(s_1v).W_3 + (((red_6v * red_6v) + (green_7v * green_7v)) + (blue_8v * blue_8v)));
}
FUNCTION float Sum_23(Vec_9 a_1v) {
return ((a_1v.X_0 + a_1v.Y_1) + a_1v.Z_2);
}
FUNCTION void AddVisibility_24(CHANGES(Sums_6) s_1v, Vec_9 light_2v) {
float t_3v = Sum_23(light_2v);
AT(s_1v).X_0 = (AT(s_1v).X_0 + (t_3v / (3.00000000e+00f)));
}
FUNCTION bool skips_25(TAKES_BUFFERS uint f_1v, Vec_9 light_2v) {
bool t_3v = ((word1(BUFFERS f_1v + 3u)) == 0u);
if (t_3v) {
float t_4v = Sum_23(light_2v);
t_3v = (t_4v == (0.00000000e+00f));
}
return t_3v;
}
FUNCTION Sums_6 zero_26(NOTHING) { Sums_6 v; v.X_0 = (0.00000000e+00f); v.Y_1 = (0.00000000e+00f); v.Z_2 = (0.00000000e+00f); v.W_3 = (0.00000000e+00f); return v; }
FUNCTION Sums_6 termOf_27(READS(Sample_8) sample_1v, Vec_9 light_2v) {
Sums_6 t_3v = zero_26();
t_3v.X_0 = light_2v.X_0;
t_3v.Y_1 = light_2v.Y_1;
t_3v.Z_2 = light_2v.Z_2;
t_3v.W_3 = AT(sample_1v).Began_7;
return t_3v;
}
FUNCTION float perCosine_28(float cosine_1v, float steepest_2v) {
if (((cosine_1v * steepest_2v) < (1.00000000e+00f))) {
return ((2.00000000e+00f) * steepest_2v);
}
return ((1.00000000e+00f) / cosine_1v);
}
FUNCTION Vec_9 read_29(TAKES_BUFFERS uint at) { Vec_9 v; Quad q; v.X_0 = fromBits(word1(BUFFERS at + 0u)); v.Y_1 = fromBits(word1(BUFFERS at + 1u)); v.Z_2 = fromBits(word1(BUFFERS at + 2u)); return v; }
FUNCTION float Dot_30(Vec_9 a_1v, Vec_9 b_2v) {
return (((a_1v.X_0 * b_2v.X_0) + (a_1v.Y_1 * b_2v.Y_1)) + (a_1v.Z_2 * b_2v.Z_2));
}
FUNCTION Vec_9 Local_31(TAKES_BUFFERS uint a_1v, Vec_9 direction_2v) {
Vec_9 t_3v = zero_15();
float t_4v = Dot_30(direction_2v, read_29(BUFFERS a_1v + 3u));
float t_5v = Dot_30(direction_2v, read_29(BUFFERS a_1v + 6u));
float t_6v = Dot_30(direction_2v, read_29(BUFFERS a_1v + 0u));
t_3v.X_0 = t_4v;
t_3v.Y_1 = t_5v;
t_3v.Z_2 = t_6v;
return t_3v;
}
FUNCTION void addWeighted_32(CHANGES(Sums_6) s_1v, Sums_6 term_2v, float weight_3v) {
float by_4v = weight_3v;
AT(s_1v).X_0 = (AT(s_1v).X_0 + (by_4v * term_2v.X_0));
AT(s_1v).Y_1 = (AT(s_1v).Y_1 + (by_4v * term_2v.Y_1));
AT(s_1v).Z_2 = (AT(s_1v).Z_2 + (by_4v * term_2v.Z_2));
AT(s_1v).W_3 = (AT(s_1v).W_3 + (by_4v * term_2v.W_3));
}
FUNCTION float Larger_33(float a_1v, float b_2v) {
uint t_3v = bitsOf(a_1v);
uint t_4v = bitsOf(b_2v);
int t_5v = max(toInt(t_3v), toInt(t_4v));
float t_6v = fromBits(toUint(t_5v));
return t_6v;
}
FUNCTION float positive_34(float x_1v) {
float t_2v = Larger_33(x_1v, (0.00000000e+00f));
return t_2v;
}
FUNCTION void addFacings_35(TAKES_BUFFERS uint f_1v, uint site_2v, READS(Sample_8) sample_3v, Vec_9 light_4v, CHANGES(Row_5) row_5v) {
bool t_6v = skips_25(BUFFERS f_1v, light_4v);
if (t_6v) {
return;
}
uint t_7v = toUint(site_2v);
uint t_8v = spanOf(word1(BUFFERS f_1v + 25u), word1(BUFFERS f_1v + 25u + 1u)).at + t_7v * 14u;
Sums_6 t_9v = termOf_27(ADDRESS(AT(sample_3v)), light_4v);
float t_10v = perCosine_28(AT(sample_3v).Bearing_6.Cosine_1, fromBits(word1(BUFFERS t_8v + 12u)));
Sums_6 t_11v = t_9v;
Vec_9 t_12v = AT(sample_3v).Bearing_6.Toward_0;
float t_13v = t_10v;
Sums_6 term_14v = t_11v;
Vec_9 toward_15v = t_12v;
float radiance_16v = t_13v;
if (((word1(BUFFERS f_1v + 6u)) != 0u)) {
Vec_9 t_17v = Local_31(BUFFERS t_8v + 0u, toward_15v);
toward_15v = t_17v;
}
addWeighted_32(ADDRESS(AT(row_5v).items[0u]), term_14v, (1.00000000e+00f));
uint count_18v = ((word1(BUFFERS f_1v + 1u)) - 1u);
uint t_20v = 6u;
UNROLL for (uint i_19v = 0u; i_19v < 6u; i_19v++) {
uint i_21v = i_19v;
if ((i_21v < count_18v)) {
uint t_22v = toUint((1u + i_21v));
uint t_23v = toUint(i_21v);
float t_24v = Dot_30(read_29(BUFFERS f_1v + 7u + t_23v * 3u), toward_15v);
float t_25v = positive_34(t_24v);
addWeighted_32(ADDRESS(AT(row_5v).items[t_22v]), term_14v, (t_25v * radiance_16v));
}
}
}
FUNCTION void addDirections_36(TAKES_BUFFERS uint f_1v, READS(Sample_8) sample_2v, Vec_9 light_3v, CHANGES(Row_5) row_4v) {
bool t_5v = skips_25(BUFFERS f_1v, light_3v);
if (t_5v) {
return;
}
Sums_6 t_6v = termOf_27(ADDRESS(AT(sample_2v)), light_3v);
Sums_6 term_7v = t_6v;
addWeighted_32(ADDRESS(AT(row_4v).items[0u]), term_7v, (1.00000000e+00f));
addWeighted_32(ADDRESS(AT(row_4v).items[1u]), term_7v, AT(sample_2v).Bearing_6.Toward_0.X_0);
addWeighted_32(ADDRESS(AT(row_4v).items[2u]), term_7v, AT(sample_2v).Bearing_6.Toward_0.Y_1);
addWeighted_32(ADDRESS(AT(row_4v).items[3u]), term_7v, AT(sample_2v).Bearing_6.Toward_0.Z_2);
}
struct Value_37 { float result_0; float result_1; float result_2; }; NAME_TYPE(Value_37)
FUNCTION Value_37 LinearHarmonics_38(Vec_9 d_1v, float factor_2v) {
float y_3v = (0.00000000e+00f);
float z_4v = (0.00000000e+00f);
float x_5v = (0.00000000e+00f);
float linear_6v = ((4.88602519e-01f) * factor_2v);
Value_37 results_7v;
results_7v.result_0 = (linear_6v * d_1v.Y_1);
results_7v.result_1 = (linear_6v * d_1v.Z_2);
results_7v.result_2 = (linear_6v * d_1v.X_0);
return results_7v;
}
struct Value_39 { float result_0; float result_1; float result_2; float result_3; float result_4; }; NAME_TYPE(Value_39)
FUNCTION Value_39 QuadraticHarmonics_40(Vec_9 d_1v, float factor_2v) {
float xy_3v = (0.00000000e+00f);
float yz_4v = (0.00000000e+00f);
float zonal_5v = (0.00000000e+00f);
float xz_6v = (0.00000000e+00f);
float squares_7v = (0.00000000e+00f);
float product_8v = ((1.09254849e+00f) * factor_2v);
Value_39 results_9v;
results_9v.result_0 = ((product_8v * d_1v.X_0) * d_1v.Y_1);
results_9v.result_1 = ((product_8v * d_1v.Y_1) * d_1v.Z_2);
results_9v.result_2 = (((3.15391570e-01f) * factor_2v) * ((((3.00000000e+00f) * d_1v.Z_2) * d_1v.Z_2) - (1.00000000e+00f)));
results_9v.result_3 = ((product_8v * d_1v.X_0) * d_1v.Z_2);
results_9v.result_4 = (((5.46274245e-01f) * factor_2v) * ((d_1v.X_0 * d_1v.X_0) - (d_1v.Y_1 * d_1v.Y_1)));
return results_9v;
}
FUNCTION void addHarmonics_41(TAKES_BUFFERS uint f_1v, uint site_2v, READS(Sample_8) sample_3v, Vec_9 light_4v, CHANGES(Row_5) row_5v) {
bool t_6v = skips_25(BUFFERS f_1v, light_4v);
if (t_6v) {
return;
}
Sums_6 t_7v = termOf_27(ADDRESS(AT(sample_3v)), light_4v);
uint t_8v = toUint(site_2v);
float t_9v = perCosine_28(AT(sample_3v).Bearing_6.Cosine_1, fromBits(word1(BUFFERS spanOf(word1(BUFFERS f_1v + 25u), word1(BUFFERS f_1v + 25u + 1u)).at + t_8v * 14u + 12u)));
Sums_6 t_10v = t_7v;
float t_11v = t_9v;
Sums_6 term_12v = t_10v;
float radiance_13v = t_11v;
Value_37 t_14v = LinearHarmonics_38(AT(sample_3v).Bearing_6.Toward_0, radiance_13v);
float y_15v = t_14v.result_0;
float z_16v = t_14v.result_1;
float x_17v = t_14v.result_2;
addWeighted_32(ADDRESS(AT(row_5v).items[0u]), term_12v, (1.00000000e+00f));
addWeighted_32(ADDRESS(AT(row_5v).items[1u]), term_12v, ((2.82094777e-01f) * radiance_13v));
addWeighted_32(ADDRESS(AT(row_5v).items[2u]), term_12v, y_15v);
addWeighted_32(ADDRESS(AT(row_5v).items[3u]), term_12v, z_16v);
addWeighted_32(ADDRESS(AT(row_5v).items[4u]), term_12v, x_17v);
if (((word1(BUFFERS f_1v + 1u)) == 10u)) {
Value_39 t_18v = QuadraticHarmonics_40(AT(sample_3v).Bearing_6.Toward_0, radiance_13v);
float xy_19v = t_18v.result_0;
float yz_20v = t_18v.result_1;
float zonal_21v = t_18v.result_2;
float xz_22v = t_18v.result_3;
float squares_23v = t_18v.result_4;
addWeighted_32(ADDRESS(AT(row_5v).items[5u]), term_12v, xy_19v);
addWeighted_32(ADDRESS(AT(row_5v).items[6u]), term_12v, yz_20v);
addWeighted_32(ADDRESS(AT(row_5v).items[7u]), term_12v, zonal_21v);
addWeighted_32(ADDRESS(AT(row_5v).items[8u]), term_12v, xz_22v);
addWeighted_32(ADDRESS(AT(row_5v).items[9u]), term_12v, squares_23v);
}
}
FUNCTION float Beyond_42(READS(Hit_11) h_1v, float reach_2v) {
uint t_3v = bitsOf((reach_2v - AT(h_1v).Distance_0));
return toFloat(toInt(((AT(h_1v).Face_2 | t_3v) >> 31)));
}
FUNCTION float decayed_43(float x_1v) {
float t_2v = positive_34(x_1v);
float halvings_3v = (t_2v / (6.93147182e-01f));
if ((halvings_3v >= (6.40000000e+01f))) {
return (0.00000000e+00f);
}
int whole_4v = toInt((halvings_3v + (5.00000000e-01f)));
float y_5v = ((toFloat(whole_4v) - halvings_3v) * (6.93147182e-01f));
float t_6v = fromBits((toUint(toInt((toUint(127) - toUint(whole_4v)))) << 23));
return (t_6v * ((1.00000000e+00f) + (y_5v * ((1.00000000e+00f) + (y_5v * ((5.00000000e-01f) + (y_5v * ((1.66666672e-01f) + (y_5v * ((4.16666679e-02f) + (y_5v * (8.33333377e-03f))))))))))));
}
FUNCTION float raised_44(float share_1v, float power_2v) {
if ((share_1v < (2.00000001e-38f))) {
return (0.00000000e+00f);
}
uint t_3v = bitsOf(share_1v);
uint exponent_4v = ((t_3v + 4913933u) >> 23);
uint t_5v = bitsOf(share_1v);
float t_6v = fromBits(((t_5v + 1065353216u) - (exponent_4v << 23)));
float rest_7v = t_6v;
float r_8v = ((rest_7v - (1.00000000e+00f)) / (rest_7v + (1.00000000e+00f)));
float r_9v = (r_8v * r_8v);
float t_10v = decayed_43((power_2v * ((toFloat(toInt((toUint(127) - toUint(toInt(exponent_4v))))) * (6.93147182e-01f)) - (r_8v * ((2.00000000e+00f) + (r_9v * ((6.66666687e-01f) + (r_9v * ((4.00000006e-01f) + (r_9v * (2.85714298e-01f)))))))))));
return t_10v;
}
FUNCTION void AddShare_45(CHANGES(Sums_6) s_1v, float weight_2v, float value_3v) {
float t_4v = weight_2v;
float t_5v = value_3v;
float w_6v = t_4v;
float v_7v = t_5v;
AT(s_1v).X_0 = (AT(s_1v).X_0 + w_6v);
AT(s_1v).Y_1 = (AT(s_1v).Y_1 + (w_6v * w_6v));
AT(s_1v).Z_2 = (AT(s_1v).Z_2 + (w_6v * v_7v));
AT(s_1v).W_3 = (AT(s_1v).W_3 + ((w_6v * v_7v) * v_7v));
}
FUNCTION Vec_9 Scale_46(Vec_9 a_1v, float s_2v) {
Vec_9 t_3v = zero_15();
t_3v.X_0 = (a_1v.X_0 * s_2v);
t_3v.Y_1 = (a_1v.Y_1 * s_2v);
t_3v.Z_2 = (a_1v.Z_2 * s_2v);
return t_3v;
}
FUNCTION void addVector_47(CHANGES(Sums_6) s_1v, Vec_9 v_2v) {
AT(s_1v).X_0 = (AT(s_1v).X_0 + v_2v.X_0);
AT(s_1v).Y_1 = (AT(s_1v).Y_1 + v_2v.Y_1);
AT(s_1v).Z_2 = (AT(s_1v).Z_2 + v_2v.Z_2);
}
FUNCTION Vec_9 Grey_48(float value_1v) {
Vec_9 t_2v = zero_15();
t_2v.X_0 = value_1v;
t_2v.Y_1 = value_1v;
t_2v.Z_2 = value_1v;
return t_2v;
}
struct Color_49 { Vec_9 RGB_0; float Alpha_1; }; NAME_TYPE(Color_49)
FUNCTION Color_49 zero_50(NOTHING) { Color_49 v; v.RGB_0.X_0 = (0.00000000e+00f); v.RGB_0.Y_1 = (0.00000000e+00f); v.RGB_0.Z_2 = (0.00000000e+00f); v.Alpha_1 = (0.00000000e+00f); return v; }
FUNCTION Vec_12 read_51(TAKES_BUFFERS uint at) { Vec_12 v; Quad q; v.X_0 = fromBits(word0(BUFFERS at + 0u)); v.Y_1 = fromBits(word0(BUFFERS at + 1u)); return v; }
FUNCTION Vec_12 Blend_52(Vec_12 a_1v, Vec_12 b_2v, Vec_12 c_3v, Vec_12 at_4v) {
Vec_12 t_5v = zero_19();
t_5v.X_0 = ((a_1v.X_0 + ((b_2v.X_0 - a_1v.X_0) * at_4v.X_0)) + ((c_3v.X_0 - a_1v.X_0) * at_4v.Y_1));
t_5v.Y_1 = ((a_1v.Y_1 + ((b_2v.Y_1 - a_1v.Y_1) * at_4v.X_0)) + ((c_3v.Y_1 - a_1v.Y_1) * at_4v.Y_1));
return t_5v;
}
FUNCTION Vec_12 InImage_53(TAKES_BUFFERS uint s_1v, uint t_2v, uint triangle_3v, Vec_12 at_4v) {
uint run_5v = ((word0(BUFFERS t_2v + 3u)) * toUint(toInt(spanOf(word0(BUFFERS s_1v + 0u), word0(BUFFERS s_1v + 0u + 1u)).count)));
uint t_6v = toUint((run_5v + (word0(BUFFERS triangle_3v + 0u))));
uint t_7v = toUint((run_5v + (word0(BUFFERS triangle_3v + 1u))));
uint t_8v = toUint((run_5v + (word0(BUFFERS triangle_3v + 2u))));
Vec_12 t_9v = Blend_52(read_51(BUFFERS spanOf(word0(BUFFERS s_1v + 10u), word0(BUFFERS s_1v + 10u + 1u)).at + t_6v * 2u), read_51(BUFFERS spanOf(word0(BUFFERS s_1v + 10u), word0(BUFFERS s_1v + 10u + 1u)).at + t_7v * 2u), read_51(BUFFERS spanOf(word0(BUFFERS s_1v + 10u), word0(BUFFERS s_1v + 10u + 1u)).at + t_8v * 2u), at_4v);
Vec_12 uv_10v = t_9v;
Vec_12 t_11v = zero_19();
t_11v.X_0 = (((fromBits(word0(BUFFERS t_2v + 4u + 0u)) * uv_10v.X_0) + (fromBits(word0(BUFFERS t_2v + 4u + 1u)) * uv_10v.Y_1)) + fromBits(word0(BUFFERS t_2v + 4u + 2u)));
t_11v.Y_1 = (((fromBits(word0(BUFFERS t_2v + 7u + 0u)) * uv_10v.X_0) + (fromBits(word0(BUFFERS t_2v + 7u + 1u)) * uv_10v.Y_1)) + fromBits(word0(BUFFERS t_2v + 7u + 2u)));
return t_11v;
}
FUNCTION float Smaller_54(float a_1v, float b_2v) {
uint t_3v = bitsOf(a_1v);
uint t_4v = bitsOf(b_2v);
int t_5v = min(toInt(t_3v), toInt(t_4v));
float t_6v = fromBits(toUint(t_5v));
return t_6v;
}
FUNCTION float fraction_55(float x_1v) {
float t_2v = Abs(x_1v);
float t_3v = Smaller_54(t_2v, (8.38860800e+06f));
float size_4v = t_3v;
float part_5v = (size_4v - toFloat(toInt(size_4v)));
if ((x_1v < (0.00000000e+00f))) {
return ((1.00000000e+00f) - part_5v);
}
return part_5v;
}
FUNCTION float saturate_56(float x_1v) {
float t_2v = positive_34(x_1v);
float t_3v = Smaller_54(t_2v, (1.00000000e+00f));
return t_3v;
}
FUNCTION float wrap_57(float x_1v, uint mode_2v) {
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
float t_6v = fraction_55(x_1v);
x_1v = t_6v;
} else {
bool t_7v = false;
{
t_7v = (t_4v == 2u);
}
if (t_7v) {
float t_8v = fraction_55((x_1v / (2.00000000e+00f)));
float t_9v = Abs(((1.00000000e+00f) - ((2.00000000e+00f) * t_8v)));
x_1v = ((1.00000000e+00f) - t_9v);
} else {
}
}
float t_10v = saturate_56(x_1v);
return t_10v;
}
FUNCTION Color_49 texel_58(TAKES_BUFFERS uint s_1v, uint t_2v, uint x_3v, uint y_4v) {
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
Color_49 t_15v = zero_50();
Vec_9 t_16v = zero_15();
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
Color_49 t_20v = zero_50();
Vec_9 t_21v = zero_15();
t_21v.X_0 = (toFloat(r_11v) / (2.55000000e+02f));
t_21v.Y_1 = (toFloat(g_12v) / (2.55000000e+02f));
t_21v.Z_2 = (toFloat(b_13v) / (2.55000000e+02f));
t_20v.RGB_0 = t_21v;
t_20v.Alpha_1 = alpha_14v;
return t_20v;
}
struct Value_59 { uint result_0; uint result_1; float result_2; }; NAME_TYPE(Value_59)
FUNCTION Value_59 between_60(float x_1v, uint size_2v, uint mode_3v) {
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
Value_59 results_9v;
results_9v.result_0 = (size_2v - 1u);
results_9v.result_1 = 0u;
results_9v.result_2 = weight_6v;
return results_9v;
}
uint t_10v = max(after_5v, 1u);
uint t_11v = min(after_5v, (size_2v - 1u));
Value_59 results_12v;
results_12v.result_0 = (t_10v - 1u);
results_12v.result_1 = t_11v;
results_12v.result_2 = weight_6v;
return results_12v;
}
FUNCTION float bilinear_61(float a_1v, float b_2v, float c_3v, float d_4v, float across_5v, float down_6v) {
float t_7v = (a_1v + ((b_2v - a_1v) * across_5v));
float t_8v = (c_3v + ((d_4v - c_3v) * across_5v));
float above_9v = t_7v;
float below_10v = t_8v;
return (above_9v + ((below_10v - above_9v) * down_6v));
}
FUNCTION Color_49 Read_62(TAKES_BUFFERS uint s_1v, uint t_2v, Vec_12 point_3v) {
float t_4v = wrap_57(point_3v.X_0, (word0(BUFFERS t_2v + 10u)));
float t_5v = wrap_57(point_3v.Y_1, (word0(BUFFERS t_2v + 11u)));
float t_6v = (t_4v * toFloat((word0(BUFFERS t_2v + 1u))));
float t_7v = (t_5v * toFloat((word0(BUFFERS t_2v + 2u))));
float x_8v = t_6v;
float y_9v = t_7v;
Color_49 nearest_10v = zero_50();
if ((((word0(BUFFERS t_2v + 12u)) & 6u) != 2u)) {
uint t_11v = min(toUint(toInt(x_8v)), ((word0(BUFFERS t_2v + 1u)) - 1u));
uint t_12v = min(toUint(toInt(y_9v)), ((word0(BUFFERS t_2v + 2u)) - 1u));
Color_49 t_13v = texel_58(BUFFERS s_1v, t_2v, t_11v, t_12v);
nearest_10v = t_13v;
}
if ((((word0(BUFFERS t_2v + 12u)) & 2u) == 0u)) {
return nearest_10v;
}
Value_59 t_14v = between_60(x_8v, (word0(BUFFERS t_2v + 1u)), (word0(BUFFERS t_2v + 10u)));
uint left_15v = t_14v.result_0;
uint right_16v = t_14v.result_1;
float across_17v = t_14v.result_2;
Value_59 t_18v = between_60(y_9v, (word0(BUFFERS t_2v + 2u)), (word0(BUFFERS t_2v + 11u)));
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
float t_39v = bilinear_61(toFloat((a_34v >> 24)), toFloat((b_35v >> 24)), toFloat((c_36v >> 24)), toFloat((d_37v >> 24)), across_17v, down_21v);
alpha_38v = (t_39v / (2.55000000e+02f));
}
if ((((word0(BUFFERS t_2v + 12u)) & 4u) != 0u)) {
Color_49 t_40v = zero_50();
t_40v.RGB_0 = nearest_10v.RGB_0;
t_40v.Alpha_1 = alpha_38v;
return t_40v;
}
if ((((word0(BUFFERS t_2v + 12u)) & 1u) != 0u)) {
Color_49 t_41v = zero_50();
Vec_9 t_42v = zero_15();
uint t_43v = toUint((a_34v & 255u));
uint t_44v = toUint((b_35v & 255u));
uint t_45v = toUint((c_36v & 255u));
uint t_46v = toUint((d_37v & 255u));
float t_47v = bilinear_61(fromBits(word0(BUFFERS s_1v + 18u + t_43v * 1u)), fromBits(word0(BUFFERS s_1v + 18u + t_44v * 1u)), fromBits(word0(BUFFERS s_1v + 18u + t_45v * 1u)), fromBits(word0(BUFFERS s_1v + 18u + t_46v * 1u)), across_17v, down_21v);
uint t_48v = toUint(((a_34v >> 8) & 255u));
uint t_49v = toUint(((b_35v >> 8) & 255u));
uint t_50v = toUint(((c_36v >> 8) & 255u));
uint t_51v = toUint(((d_37v >> 8) & 255u));
float t_52v = bilinear_61(fromBits(word0(BUFFERS s_1v + 18u + t_48v * 1u)), fromBits(word0(BUFFERS s_1v + 18u + t_49v * 1u)), fromBits(word0(BUFFERS s_1v + 18u + t_50v * 1u)), fromBits(word0(BUFFERS s_1v + 18u + t_51v * 1u)), across_17v, down_21v);
uint t_53v = toUint(((a_34v >> 16) & 255u));
uint t_54v = toUint(((b_35v >> 16) & 255u));
uint t_55v = toUint(((c_36v >> 16) & 255u));
uint t_56v = toUint(((d_37v >> 16) & 255u));
float t_57v = bilinear_61(fromBits(word0(BUFFERS s_1v + 18u + t_53v * 1u)), fromBits(word0(BUFFERS s_1v + 18u + t_54v * 1u)), fromBits(word0(BUFFERS s_1v + 18u + t_55v * 1u)), fromBits(word0(BUFFERS s_1v + 18u + t_56v * 1u)), across_17v, down_21v);
t_42v.X_0 = t_47v;
t_42v.Y_1 = t_52v;
t_42v.Z_2 = t_57v;
t_41v.RGB_0 = t_42v;
t_41v.Alpha_1 = alpha_38v;
return t_41v;
}
Color_49 t_58v = zero_50();
Vec_9 t_59v = zero_15();
float t_60v = bilinear_61(toFloat((a_34v & 255u)), toFloat((b_35v & 255u)), toFloat((c_36v & 255u)), toFloat((d_37v & 255u)), across_17v, down_21v);
float t_61v = bilinear_61(toFloat(((a_34v >> 8) & 255u)), toFloat(((b_35v >> 8) & 255u)), toFloat(((c_36v >> 8) & 255u)), toFloat(((d_37v >> 8) & 255u)), across_17v, down_21v);
float t_62v = bilinear_61(toFloat(((a_34v >> 16) & 255u)), toFloat(((b_35v >> 16) & 255u)), toFloat(((c_36v >> 16) & 255u)), toFloat(((d_37v >> 16) & 255u)), across_17v, down_21v);
t_59v.X_0 = (t_60v / (2.55000000e+02f));
t_59v.Y_1 = (t_61v / (2.55000000e+02f));
t_59v.Z_2 = (t_62v / (2.55000000e+02f));
t_58v.RGB_0 = t_59v;
t_58v.Alpha_1 = alpha_38v;
return t_58v;
}
FUNCTION Color_49 lookUp_63(TAKES_BUFFERS uint s_1v, uint texture_2v, uint triangle_3v, Vec_12 at_4v) {
uint t_5v = toUint(texture_2v);
uint t_6v = spanOf(word0(BUFFERS s_1v + 14u), word0(BUFFERS s_1v + 14u + 1u)).at + t_5v * 14u;
Vec_12 t_7v = InImage_53(BUFFERS s_1v, t_6v, triangle_3v, at_4v);
Color_49 t_8v = Read_62(BUFFERS s_1v, t_6v, t_7v);
return t_8v;
}
FUNCTION Vec_9 read_64(TAKES_BUFFERS uint at) { Vec_9 v; Quad q; v.X_0 = fromBits(word0(BUFFERS at + 0u)); v.Y_1 = fromBits(word0(BUFFERS at + 1u)); v.Z_2 = fromBits(word0(BUFFERS at + 2u)); return v; }
FUNCTION Vec_9 Mul_65(Vec_9 a_1v, Vec_9 b_2v) {
Vec_9 t_3v = zero_15();
t_3v.X_0 = (a_1v.X_0 * b_2v.X_0);
t_3v.Y_1 = (a_1v.Y_1 * b_2v.Y_1);
t_3v.Z_2 = (a_1v.Z_2 * b_2v.Z_2);
return t_3v;
}
FUNCTION Vec_9 Blend_66(Vec_9 a_1v, Vec_9 b_2v, Vec_9 c_3v, Vec_12 at_4v) {
Vec_9 t_5v = zero_15();
t_5v.X_0 = ((a_1v.X_0 + ((b_2v.X_0 - a_1v.X_0) * at_4v.X_0)) + ((c_3v.X_0 - a_1v.X_0) * at_4v.Y_1));
t_5v.Y_1 = ((a_1v.Y_1 + ((b_2v.Y_1 - a_1v.Y_1) * at_4v.X_0)) + ((c_3v.Y_1 - a_1v.Y_1) * at_4v.Y_1));
t_5v.Z_2 = ((a_1v.Z_2 + ((b_2v.Z_2 - a_1v.Z_2) * at_4v.X_0)) + ((c_3v.Z_2 - a_1v.Z_2) * at_4v.Y_1));
return t_5v;
}
FUNCTION Color_49 BaseFrom_67(TAKES_BUFFERS uint s_1v, uint m_2v, uint t_3v, Vec_12 at_4v, Color_49 texel_5v) {
Color_49 t_6v = zero_50();
Vec_9 t_7v = Mul_65(read_64(BUFFERS m_2v + 0u + 0u), texel_5v.RGB_0);
t_6v.RGB_0 = t_7v;
t_6v.Alpha_1 = (fromBits(word0(BUFFERS m_2v + 0u + 3u)) * texel_5v.Alpha_1);
Color_49 base_8v = t_6v;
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
Color_49 t_18v = zero_50();
Vec_9 t_19v = Blend_66(read_64(BUFFERS t_15v + 0u), read_64(BUFFERS t_16v + 0u), read_64(BUFFERS t_17v + 0u), at_4v);
Vec_9 t_20v = Mul_65(base_8v.RGB_0, t_19v);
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
FUNCTION Color_49 Base_68(TAKES_BUFFERS uint s_1v, uint triangle_2v, Vec_12 at_3v) {
uint t_4v = toUint(triangle_2v);
uint t_5v = spanOf(word0(BUFFERS s_1v + 2u), word0(BUFFERS s_1v + 2u + 1u)).at + t_4v * 4u;
uint t_6v = toUint((word0(BUFFERS t_5v + 3u)));
uint t_7v = spanOf(word0(BUFFERS s_1v + 4u), word0(BUFFERS s_1v + 4u + 1u)).at + t_6v * 30u;
Color_49 t_8v = zero_50();
Vec_9 t_9v = Grey_48((1.00000000e+00f));
t_8v.RGB_0 = t_9v;
t_8v.Alpha_1 = (1.00000000e+00f);
Color_49 texel_10v = t_8v;
if (((word0(BUFFERS t_7v + 10u)) != 4294967295u)) {
Color_49 t_11v = lookUp_63(BUFFERS s_1v, (word0(BUFFERS t_7v + 10u)), t_5v, at_3v);
texel_10v = t_11v;
}
Color_49 t_12v = BaseFrom_67(BUFFERS s_1v, t_7v, t_5v, at_3v, texel_10v);
return t_12v;
}
FUNCTION Vec_9 AddScaled_69(Vec_9 a_1v, Vec_9 b_2v, float s_3v) {
Vec_9 t_4v = zero_15();
t_4v.X_0 = (a_1v.X_0 + (b_2v.X_0 * s_3v));
t_4v.Y_1 = (a_1v.Y_1 + (b_2v.Y_1 * s_3v));
t_4v.Z_2 = (a_1v.Z_2 + (b_2v.Z_2 * s_3v));
return t_4v;
}
FUNCTION void AddOcclusion_70(TAKES_BUFFERS uint f_1v, uint s_2v, READS(Sample_8) sample_3v, CHANGES(Row_5) row_4v) {
float t_5v = Beyond_42(ADDRESS(AT(sample_3v).Sight_8), fromBits(word1(BUFFERS f_1v + 4u)));
float open_6v = t_5v;
bool t_7v = (fromBits(word1(BUFFERS f_1v + 5u)) > (0.00000000e+00f));
if (t_7v) {
t_7v = (open_6v == (0.00000000e+00f));
}
if (t_7v) {
float t_8v = raised_44(((1.00000000e+00f) - (AT(sample_3v).Sight_8.Distance_0 / fromBits(word1(BUFFERS f_1v + 4u)))), fromBits(word1(BUFFERS f_1v + 5u)));
open_6v = ((1.00000000e+00f) - t_8v);
}
AddShare_45(ADDRESS(AT(row_4v).items[0u]), AT(sample_3v).Began_7, open_6v);
if (((word1(BUFFERS f_1v + 1u)) > 1u)) {
Vec_9 t_9v = Scale_46(AT(sample_3v).Bearing_6.Toward_0, AT(sample_3v).Began_7);
addVector_47(ADDRESS(AT(row_4v).items[1u]), t_9v);
Vec_9 t_10v = Scale_46(AT(sample_3v).Bearing_6.Toward_0, (AT(sample_3v).Began_7 * open_6v));
addVector_47(ADDRESS(AT(row_4v).items[2u]), t_10v);
}
if (((word1(BUFFERS f_1v + 1u)) > 3u)) {
Vec_9 t_11v = Grey_48(open_6v);
Vec_9 colour_12v = t_11v;
if ((open_6v < (1.00000000e+00f))) {
Color_49 t_13v = Base_68(BUFFERS s_2v, (AT(sample_3v).Sight_8.Face_2 / 2u), AT(sample_3v).Sight_8.At_1);
Color_49 t_14v = t_13v;
Vec_9 t_15v = AddScaled_69(colour_12v, t_14v.RGB_0, ((1.00000000e+00f) - open_6v));
colour_12v = t_15v;
}
Vec_9 t_16v = Scale_46(colour_12v, AT(sample_3v).Began_7);
addVector_47(ADDRESS(AT(row_4v).items[3u]), t_16v);
}
}
FUNCTION void AddThickness_71(TAKES_BUFFERS uint f_1v, READS(Sample_8) sample_2v, CHANGES(Sums_6) depth_3v) {
float t_4v = minFloat((AT(sample_2v).Sight_8.Distance_0 / fromBits(word1(BUFFERS f_1v + 4u))), (1.00000000e+00f));
AddShare_45(ADDRESS(AT(depth_3v)), (1.00000000e+00f), t_4v);
}
struct Value_72 { Vec_9 result_0; Vec_9 result_1; }; NAME_TYPE(Value_72)
FUNCTION Value_72 QuadraticTerms_73(float x_1v, float y_2v) {
Vec_9 second_3v = zero_15();
Vec_9 lower_4v = zero_15();
Vec_9 t_5v = zero_15();
t_5v.X_0 = (x_1v * x_1v);
t_5v.Y_1 = (y_2v * y_2v);
t_5v.Z_2 = (x_1v * y_2v);
Vec_9 t_6v = zero_15();
t_6v.X_0 = x_1v;
t_6v.Y_1 = y_2v;
t_6v.Z_2 = (1.00000000e+00f);
Value_72 results_7v;
results_7v.result_0 = t_5v;
results_7v.result_1 = t_6v;
return results_7v;
}
FUNCTION void addResponse_74(TAKES_BUFFERS uint f_1v, uint site_2v, READS(Sample_8) sample_3v, CHANGES(Row_5) row_4v) {
uint t_5v = toUint(site_2v);
uint t_6v = spanOf(word1(BUFFERS f_1v + 25u), word1(BUFFERS f_1v + 25u + 1u)).at + t_5v * 14u;
Vec_9 t_7v = Local_31(BUFFERS t_6v + 0u, AT(sample_3v).Bearing_6.Toward_0);
Vec_9 toward_8v = t_7v;
if ((toward_8v.Z_2 <= (0.00000000e+00f))) {
return;
}
float t_9v = toFloat(toInt((AT(sample_3v).Sight_8.Face_2 >> 31)));
float t_10v = (1.00000000e+00f);
float open_11v = t_9v;
float lean_12v = t_10v;
if ((fromBits(word1(BUFFERS t_6v + 9u + 2u)) < (1.00000000e+00f))) {
float t_13v = Dot_30(read_29(BUFFERS t_6v + 9u), toward_8v);
float t_14v = perCosine_28(toward_8v.Z_2, fromBits(word1(BUFFERS t_6v + 12u)));
lean_12v = (t_13v * t_14v);
}
float t_15v = minFloat((toward_8v.Z_2 / (AT(sample_3v).Bearing_6.Cosine_1 + (9.99999972e-10f))), (4.00000000e+00f));
float weight_16v = (AT(sample_3v).Began_7 * t_15v);
float t_17v = positive_34(lean_12v);
float t_18v = ((weight_16v * t_17v) * open_11v);
float t_19v = (weight_16v * lean_12v);
float direct_20v = t_18v;
float bare_21v = t_19v;
Value_72 t_22v = QuadraticTerms_73(toward_8v.X_0, toward_8v.Y_1);
Vec_9 second_23v = t_22v.result_0;
Vec_9 lower_24v = t_22v.result_1;
AddShare_45(ADDRESS(AT(row_4v).items[0u]), weight_16v, open_11v);
Vec_9 t_25v = Scale_46(second_23v, direct_20v);
addVector_47(ADDRESS(AT(row_4v).items[1u]), t_25v);
Vec_9 t_26v = Scale_46(lower_24v, direct_20v);
addVector_47(ADDRESS(AT(row_4v).items[2u]), t_26v);
Vec_9 t_27v = Scale_46(second_23v, bare_21v);
addVector_47(ADDRESS(AT(row_4v).items[3u]), t_27v);
Vec_9 t_28v = Scale_46(lower_24v, bare_21v);
addVector_47(ADDRESS(AT(row_4v).items[4u]), t_28v);
}
FUNCTION float Luminance_75(Vec_9 a_1v) {
return ((((2.12599993e-01f) * a_1v.X_0) + ((7.15200007e-01f) * a_1v.Y_1)) + ((7.22000003e-02f) * a_1v.Z_2));
}
FUNCTION void addBouncedResponse_76(TAKES_BUFFERS uint f_1v, uint site_2v, READS(Sample_8) sample_3v, Vec_9 light_4v, CHANGES(Row_5) row_5v) {
uint t_6v = toUint(site_2v);
uint t_7v = spanOf(word1(BUFFERS f_1v + 25u), word1(BUFFERS f_1v + 25u + 1u)).at + t_6v * 14u;
Vec_9 t_8v = Local_31(BUFFERS t_7v + 0u, AT(sample_3v).Bearing_6.Toward_0);
Vec_9 toward_9v = t_8v;
bool t_10v = (toward_9v.Z_2 <= (0.00000000e+00f));
if (!t_10v) {
t_10v = (AT(sample_3v).Sight_8.Face_2 == 4294967295u);
}
if (t_10v) {
return;
}
float t_11v = Luminance_75(light_4v);
float share_12v = (t_11v / fromBits(word1(BUFFERS t_7v + 13u)));
Value_72 t_13v = QuadraticTerms_73(toward_9v.X_0, toward_9v.Y_1);
Vec_9 second_14v = t_13v.result_0;
Vec_9 lower_15v = t_13v.result_1;
Vec_9 t_16v = Scale_46(second_14v, share_12v);
addVector_47(ADDRESS(AT(row_5v).items[0u]), t_16v);
Vec_9 t_17v = Scale_46(lower_15v, share_12v);
addVector_47(ADDRESS(AT(row_5v).items[1u]), t_17v);
}
FUNCTION void Add_77(TAKES_BUFFERS uint f_1v, uint s_2v, uint site_3v, READS(Sample_8) sample_4v, Vec_9 light_5v, CHANGES(Row_5) row_6v) {
uint t_7v = (word1(BUFFERS f_1v + 0u));
bool t_8v = false;
{
t_8v = (t_7v == 0u);
}
if (t_8v) {
AddLight_22(ADDRESS(AT(row_6v).items[0u]), light_5v);
} else {
bool t_9v = false;
{
t_9v = (t_7v == 1u);
}
if (t_9v) {
AddVisibility_24(ADDRESS(AT(row_6v).items[0u]), light_5v);
} else {
bool t_10v = false;
{
t_10v = (t_7v == 2u);
}
if (t_10v) {
addFacings_35(BUFFERS f_1v, site_3v, ADDRESS(AT(sample_4v)), light_5v, ADDRESS(AT(row_6v)));
} else {
bool t_11v = false;
{
t_11v = (t_7v == 3u);
}
if (t_11v) {
addDirections_36(BUFFERS f_1v, ADDRESS(AT(sample_4v)), light_5v, ADDRESS(AT(row_6v)));
} else {
bool t_12v = false;
{
t_12v = (t_7v == 4u);
}
if (t_12v) {
addHarmonics_41(BUFFERS f_1v, site_3v, ADDRESS(AT(sample_4v)), light_5v, ADDRESS(AT(row_6v)));
} else {
bool t_13v = false;
{
t_13v = (t_7v == 5u);
}
if (t_13v) {
AddOcclusion_70(BUFFERS f_1v, s_2v, ADDRESS(AT(sample_4v)), ADDRESS(AT(row_6v)));
} else {
bool t_14v = false;
{
t_14v = (t_7v == 6u);
}
if (t_14v) {
AddThickness_71(BUFFERS f_1v, ADDRESS(AT(sample_4v)), ADDRESS(AT(row_6v).items[0u]));
} else {
bool t_15v = false;
{
t_15v = (t_7v == 7u);
}
if (t_15v) {
addResponse_74(BUFFERS f_1v, site_3v, ADDRESS(AT(sample_4v)), ADDRESS(AT(row_6v)));
} else {
bool t_16v = false;
{
t_16v = (t_7v == 8u);
}
if (t_16v) {
addBouncedResponse_76(BUFFERS f_1v, site_3v, ADDRESS(AT(sample_4v)), light_5v, ADDRESS(AT(row_6v)));
} else {
}
}
}
}
}
}
}
}
}
}
FUNCTION void write_78(TAKES_BUFFERS uint at, Sums_6 v) { words5[at + 0u] = bitsOf(v.X_0); words5[at + 1u] = bitsOf(v.Y_1); words5[at + 2u] = bitsOf(v.Z_2); words5[at + 3u] = bitsOf(v.W_3); }
FUNCTION void FoldSamples_79(TAKES_BUFFERS uint id_1v, uint w_2v, uint b_3v, uint counts_4v, Span records_5v, Span parts_6v, Span sums_7v) {
uint t_8v = samples_0(BUFFERS b_3v);
bool t_9v = Finished_1(BUFFERS counts_4v, t_8v);
if ((!t_9v)) {
return;
}
Value_2 t_10v = among_3(BUFFERS spanOf(word1(BUFFERS b_3v + 6u), word1(BUFFERS b_3v + 6u + 1u)), id_1v);
uint index_11v = t_10v.result_0;
uint run_12v = t_10v.result_1;
uint t_13v = toUint(index_11v);
uint t_14v = spanOf(word1(BUFFERS b_3v + 4u), word1(BUFFERS b_3v + 4u + 1u)).at + t_13v * 29u;
uint t_15v = toUint((word1(BUFFERS t_14v + 27u)));
uint t_16v = spanOf(word1(BUFFERS b_3v + 0u), word1(BUFFERS b_3v + 0u + 1u)).at + t_15v * 20u;
Value_2 t_17v = among_3(BUFFERS spanOf(word1(BUFFERS t_16v + 9u), word1(BUFFERS t_16v + 9u + 1u)), run_12v);
uint site_18v = t_17v.result_0;
uint nth_19v = t_17v.result_1;
uint t_20v = toUint(site_18v);
uint t_21v = Reads_4(BUFFERS t_14v + 0u);
uint t_22v = ((word1(BUFFERS spanOf(word1(BUFFERS t_16v + 7u), word1(BUFFERS t_16v + 7u + 1u)).at + t_20v * 1u)) + (nth_19v * 128u));
uint t_23v = (word1(BUFFERS t_16v + 17u));
uint t_24v = t_21v;
uint first_25v = t_22v;
uint kept_26v = t_23v;
uint wanted_27v = t_24v;
Row_5 row_28v = zero_7();
Sample_8 sample_29v = zero_13();
uint t_31v = toUint((site_18v + 1u));
uint t_32v = min(((word1(BUFFERS spanOf(word1(BUFFERS t_16v + 7u), word1(BUFFERS t_16v + 7u + 1u)).at + t_31v * 1u)) - first_25v), 128u);
uint t_33v = t_32v;
for (uint i_30v = 0u; i_30v < t_33v; i_30v++) {
uint i_34v = i_30v;
uint t_35v = Words_14(kept_26v);
uint t_36v = toUint(((word1(BUFFERS t_16v + 18u)) + ((first_25v + i_34v) * t_35v)));
Restore_20(BUFFERS ADDRESS(sample_29v), spanOf(records_5v.at + t_36v * 1u, records_5v.count - t_36v), kept_26v, wanted_27v);
if (((word1(BUFFERS t_14v + 0u + 2u)) != 4294967295u)) {
uint t_37v = toUint((((word1(BUFFERS t_16v + 19u)) + ((first_25v + i_34v) * (((FEATURES & 1u) != 0u ? word0(BUFFERS w_2v + 331u + 0u) : 0u)))) + (word1(BUFFERS t_14v + 0u + 2u))));
sample_29v.Light_1 = read_21(BUFFERS parts_6v.at + t_37v * 3u);
}
Add_77(BUFFERS t_14v + 0u, w_2v + 0u, site_18v, ADDRESS(sample_29v), sample_29v.Light_1, ADDRESS(row_28v));
}
uint t_39v = 10u;
UNROLL for (uint i_38v = 0u; i_38v < 10u; i_38v++) {
uint i_40v = i_38v;
if ((i_40v < (word1(BUFFERS t_14v + 0u + 1u)))) {
uint t_41v = toUint((((word1(BUFFERS t_14v + 28u)) + (run_12v * (word1(BUFFERS t_14v + 0u + 1u)))) + i_40v));
uint t_42v = toUint(i_40v);
write_78(BUFFERS sums_7v.at + t_41v * 4u, row_28v.items[t_42v]);
}
}
}

__kernel void run(TAKES_BUFFERS uint number0, uint number1, uint number2, uint number3, uint number4, uint number5, uint number6, uint number7, uint number8, uint number9, uint number10) {
uint id = number0 + (uint)get_global_id(0);
if (id >= number1) return;
FoldSamples_79(BUFFERS id, number2, number3, number4, spanOf(number5, number6), spanOf(number7, number8), spanOf(number9, number10));
}
