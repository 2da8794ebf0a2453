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
#define quad2(at) QUADS(2)[(at) >> 2]
#endif
#ifndef word3
#define word3(at) words3[at]
#define quad3(at) QUADS(3)[(at) >> 2]
#endif
#ifndef word4
#define word4(at) words4[at]
#define quad4(at) QUADS(4)[(at) >> 2]
#endif
#ifndef word5
#define word5(at) words5[at]
#define quad5(at) MAKE(Quad) word5(at), word5(at + 1u), word5(at + 2u), word5(at + 3u) END
#endif
FUNCTION uint samples_0(TAKES_BUFFERS uint b_1v) {
return (word1(spanOf(word1(b_1v + 2u), word1(b_1v + 2u + 1u)).at + toUint(toInt(spanOf(word1(b_1v + 0u), word1(b_1v + 0u + 1u)).count)) * 1u));
}
FUNCTION bool Finished_1(TAKES_BUFFERS uint c_1v, uint samples_2v) {
bool t_3v = ((word2(c_1v + 0u)) >= samples_2v);
if (t_3v) {
t_3v = (((word2(c_1v + 1u)) | (word2(c_1v + 2u))) == 0u);
}
return t_3v;
}
struct Value_2 { uint result_0f; uint result_1f; }; NAME_TYPE(Value_2)
FUNCTION Value_2 among_3(TAKES_BUFFERS Span starts_1v, uint number_2v) {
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
return (MAKE(Value_2) thing_3v, (number_2v - (word1(starts_1v.at + toUint(thing_3v) * 1u))) END);
}
FUNCTION uint Reads_4(TAKES_BUFFERS uint f_1v) {
uint light_2v = 1u;
if (((word1(f_1v + 2u)) != 4294967295u)) {
light_2v = 32u;
}
uint t_3v = (word1(f_1v + 0u));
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
struct Sums_5 { float X_0f; float Y_1f; float Z_2f; float W_3f; }; NAME_TYPE(Sums_5)
struct Row_6 { Sums_5 items[10]; }; NAME_TYPE(Row_6)
struct Vec_7 { float X_0f; float Y_1f; float Z_2f; }; NAME_TYPE(Vec_7)
struct Bearing_8 { Vec_7 Toward_0f; float Cosine_1f; }; NAME_TYPE(Bearing_8)
struct Vec_9 { float X_0f; float Y_1f; }; NAME_TYPE(Vec_9)
struct Hit_10 { float Distance_0f; Vec_9 At_1f; uint Face_2f; }; NAME_TYPE(Hit_10)
struct Sample_11 { uint Site_0f; Vec_7 Light_1f; uint Buried_2f; uint Sector_3f; uint Cell_4f; Vec_7 Weight_5f; Bearing_8 Bearing_6f; float Began_7f; Hit_10 Sight_8f; uint Tally_9f; }; NAME_TYPE(Sample_11)
FUNCTION uint Words_12(uint f_1v) {
return (((((((f_1v & 1u) / 1u) * 3u) + (((f_1v & 2u) / 2u) * 5u)) + (((f_1v & 4u) / 4u) * 4u)) + (((f_1v & 8u) / 8u) * 1u)) + (((f_1v & 16u) / 16u) * 4u));
}
FUNCTION Vec_7 vectorIn_13(TAKES_BUFFERS Span words_1v) {
float t_2v = fromBits((word3(words_1v.at + 0u * 1u)));
float t_3v = fromBits((word3(words_1v.at + 1u * 1u)));
float t_4v = fromBits((word3(words_1v.at + 2u * 1u)));
return (MAKE(Vec_7) t_2v, t_3v, t_4v END);
}
FUNCTION uint placeOf_14(uint f_1v, uint field_2v) {
uint t_3v = Words_12((f_1v & (field_2v - 1u)));
return t_3v;
}
FUNCTION void Restore_15(TAKES_BUFFERS CHANGES(Sample_11) s_1v, Span record_2v, uint kept_3v, uint wanted_4v) {
if (((wanted_4v & 1u) != 0u)) {
Vec_7 t_5v = vectorIn_13(BUFFERS record_2v);
AT(s_1v).Light_1f = t_5v;
}
if (((wanted_4v & 2u) != 0u)) {
uint t_6v = placeOf_14(kept_3v, 2u);
Span t_7v = spanOf(record_2v.at + toUint(t_6v) * 1u, record_2v.count - toUint(t_6v));
Span t_8v = t_7v;
Vec_7 t_9v = vectorIn_13(BUFFERS t_8v);
float t_10v = fromBits((word3(t_8v.at + 3u * 1u)));
float t_11v = fromBits((word3(t_8v.at + 4u * 1u)));
Vec_7 t_12v = t_9v;
float t_13v = t_10v;
float t_14v = t_11v;
AT(s_1v).Bearing_6f.Toward_0f = t_12v;
AT(s_1v).Bearing_6f.Cosine_1f = t_13v;
AT(s_1v).Began_7f = t_14v;
}
if (((wanted_4v & 4u) != 0u)) {
uint t_15v = placeOf_14(kept_3v, 4u);
Span t_16v = spanOf(record_2v.at + toUint(t_15v) * 1u, record_2v.count - toUint(t_15v));
Span t_17v = t_16v;
float t_18v = fromBits((word3(t_17v.at + 0u * 1u)));
float t_19v = fromBits((word3(t_17v.at + 1u * 1u)));
float t_20v = fromBits((word3(t_17v.at + 2u * 1u)));
AT(s_1v).Sight_8f = (MAKE(Hit_10) t_18v, (MAKE(Vec_9) t_19v, t_20v END), (word3(t_17v.at + 3u * 1u)) END);
}
if (((wanted_4v & 8u) != 0u)) {
uint t_21v = placeOf_14(kept_3v, 8u);
uint word_22v = (word3(record_2v.at + toUint(t_21v) * 1u));
uint t_23v = (word_22v >> 1);
uint t_24v = (word_22v & 1u);
AT(s_1v).Sector_3f = t_23v;
AT(s_1v).Buried_2f = t_24v;
}
if (((wanted_4v & 16u) != 0u)) {
uint t_25v = placeOf_14(kept_3v, 16u);
Span t_26v = spanOf(record_2v.at + toUint(t_25v) * 1u, record_2v.count - toUint(t_25v));
Span t_27v = t_26v;
Vec_7 t_28v = vectorIn_13(BUFFERS t_27v);
Vec_7 t_29v = t_28v;
uint t_30v = (word3(t_27v.at + 3u * 1u));
AT(s_1v).Weight_5f = t_29v;
AT(s_1v).Cell_4f = t_30v;
}
}
FUNCTION Vec_7 read_16(TAKES_BUFFERS uint at) { Vec_7 v; Quad q; v.X_0f = fromBits(word4(at + 0u)); v.Y_1f = fromBits(word4(at + 1u)); v.Z_2f = fromBits(word4(at + 2u)); return v; }
FUNCTION void AddLight_17(CHANGES(Sums_5) s_1v, Vec_7 light_2v) {
float t_3v = light_2v.X_0f;
float t_4v = light_2v.Y_1f;
float t_5v = light_2v.Z_2f;
float red_6v = t_3v;
float green_7v = t_4v;
float blue_8v = t_5v;
AT(s_1v).X_0f = (AT(s_1v).X_0f + red_6v);
AT(s_1v).Y_1f = (AT(s_1v).Y_1f + green_7v);
AT(s_1v).Z_2f = (AT(s_1v).Z_2f + blue_8v);
AT(s_1v).W_3f = (AT(s_1v).W_3f + (((red_6v * red_6v) + (green_7v * green_7v)) + (blue_8v * blue_8v)));
}
FUNCTION float Sum_18(Vec_7 a_1v) {
return ((a_1v.X_0f + a_1v.Y_1f) + a_1v.Z_2f);
}
FUNCTION void AddVisibility_19(CHANGES(Sums_5) s_1v, Vec_7 light_2v) {
float t_3v = Sum_18(light_2v);
AT(s_1v).X_0f = (AT(s_1v).X_0f + (t_3v / (3.00000000e+00f)));
}
FUNCTION bool skips_20(TAKES_BUFFERS uint f_1v, Vec_7 light_2v) {
bool t_3v = ((word1(f_1v + 3u)) == 0u);
if (t_3v) {
float t_4v = Sum_18(light_2v);
t_3v = (t_4v == (0.00000000e+00f));
}
return t_3v;
}
FUNCTION Sums_5 termOf_21(READS(Sample_11) sample_1v, Vec_7 light_2v) {
return (MAKE(Sums_5) light_2v.X_0f, light_2v.Y_1f, light_2v.Z_2f, AT(sample_1v).Began_7f END);
}
FUNCTION float perCosine_22(float cosine_1v, float steepest_2v) {
if (((cosine_1v * steepest_2v) < (1.00000000e+00f))) {
return ((2.00000000e+00f) * steepest_2v);
}
return ((1.00000000e+00f) / cosine_1v);
}
FUNCTION Vec_7 read_23(TAKES_BUFFERS uint at) { Vec_7 v; Quad q; v.X_0f = fromBits(word1(at + 0u)); v.Y_1f = fromBits(word1(at + 1u)); v.Z_2f = fromBits(word1(at + 2u)); return v; }
FUNCTION float Dot_24(Vec_7 a_1v, Vec_7 b_2v) {
return (((a_1v.X_0f * b_2v.X_0f) + (a_1v.Y_1f * b_2v.Y_1f)) + (a_1v.Z_2f * b_2v.Z_2f));
}
FUNCTION Vec_7 Local_25(TAKES_BUFFERS uint a_1v, Vec_7 direction_2v) {
float t_3v = Dot_24(direction_2v, read_23(BUFFERS a_1v + 3u));
float t_4v = Dot_24(direction_2v, read_23(BUFFERS a_1v + 6u));
float t_5v = Dot_24(direction_2v, read_23(BUFFERS a_1v + 0u));
return (MAKE(Vec_7) t_3v, t_4v, t_5v END);
}
FUNCTION void addWeighted_26(CHANGES(Sums_5) s_1v, Sums_5 term_2v, float weight_3v) {
float by_4v = weight_3v;
AT(s_1v).X_0f = (AT(s_1v).X_0f + (by_4v * term_2v.X_0f));
AT(s_1v).Y_1f = (AT(s_1v).Y_1f + (by_4v * term_2v.Y_1f));
AT(s_1v).Z_2f = (AT(s_1v).Z_2f + (by_4v * term_2v.Z_2f));
AT(s_1v).W_3f = (AT(s_1v).W_3f + (by_4v * term_2v.W_3f));
}
FUNCTION float Larger_27(float a_1v, float b_2v) {
uint t_3v = bitsOf(a_1v);
uint t_4v = bitsOf(b_2v);
int t_5v = max(toInt(t_3v), toInt(t_4v));
float t_6v = fromBits(toUint(t_5v));
return t_6v;
}
FUNCTION float positive_28(float x_1v) {
float t_2v = Larger_27(x_1v, (0.00000000e+00f));
return t_2v;
}
FUNCTION void addFacings_29(TAKES_BUFFERS uint f_1v, uint site_2v, READS(Sample_11) sample_3v, Vec_7 light_4v, CHANGES(Row_6) row_5v) {
bool t_6v = skips_20(BUFFERS f_1v, light_4v);
if (t_6v) {
return;
}
uint t_7v = spanOf(word1(f_1v + 25u), word1(f_1v + 25u + 1u)).at + toUint(site_2v) * 14u;
Sums_5 t_8v = termOf_21(ADDRESS(AT(sample_3v)), light_4v);
float t_9v = perCosine_22(AT(sample_3v).Bearing_6f.Cosine_1f, fromBits(word1(t_7v + 12u)));
Sums_5 t_10v = t_8v;
Vec_7 t_11v = AT(sample_3v).Bearing_6f.Toward_0f;
float t_12v = t_9v;
Sums_5 term_13v = t_10v;
Vec_7 toward_14v = t_11v;
float radiance_15v = t_12v;
if (((word1(f_1v + 6u)) != 0u)) {
Vec_7 t_16v = Local_25(BUFFERS t_7v + 0u, toward_14v);
toward_14v = t_16v;
}
addWeighted_26(ADDRESS(AT(row_5v).items[0u]), term_13v, (1.00000000e+00f));
uint count_17v = ((word1(f_1v + 1u)) - 1u);
uint t_19v = 6u;
UNROLL for (uint i_18v = 0u; i_18v < 6u; i_18v++) {
uint i_20v = i_18v;
if ((i_20v < count_17v)) {
float t_21v = Dot_24(read_23(BUFFERS f_1v + 7u + toUint(i_20v) * 3u), toward_14v);
float t_22v = positive_28(t_21v);
addWeighted_26(ADDRESS(AT(row_5v).items[toUint((1u + i_20v))]), term_13v, (t_22v * radiance_15v));
}
}
}
FUNCTION void addDirections_30(TAKES_BUFFERS uint f_1v, READS(Sample_11) sample_2v, Vec_7 light_3v, CHANGES(Row_6) row_4v) {
bool t_5v = skips_20(BUFFERS f_1v, light_3v);
if (t_5v) {
return;
}
Sums_5 t_6v = termOf_21(ADDRESS(AT(sample_2v)), light_3v);
Sums_5 term_7v = t_6v;
addWeighted_26(ADDRESS(AT(row_4v).items[0u]), term_7v, (1.00000000e+00f));
addWeighted_26(ADDRESS(AT(row_4v).items[1u]), term_7v, AT(sample_2v).Bearing_6f.Toward_0f.X_0f);
addWeighted_26(ADDRESS(AT(row_4v).items[2u]), term_7v, AT(sample_2v).Bearing_6f.Toward_0f.Y_1f);
addWeighted_26(ADDRESS(AT(row_4v).items[3u]), term_7v, AT(sample_2v).Bearing_6f.Toward_0f.Z_2f);
}
struct Value_31 { float result_0f; float result_1f; float result_2f; }; NAME_TYPE(Value_31)
FUNCTION Value_31 LinearHarmonics_32(Vec_7 d_1v, float factor_2v) {
float y_3v = (0.00000000e+00f);
float z_4v = (0.00000000e+00f);
float x_5v = (0.00000000e+00f);
float linear_6v = ((4.88602519e-01f) * factor_2v);
return (MAKE(Value_31) (linear_6v * d_1v.Y_1f), (linear_6v * d_1v.Z_2f), (linear_6v * d_1v.X_0f) END);
}
struct Value_33 { float result_0f; float result_1f; float result_2f; float result_3f; float result_4f; }; NAME_TYPE(Value_33)
FUNCTION Value_33 QuadraticHarmonics_34(Vec_7 d_1v, float factor_2v) {
float xy_3v = (0.00000000e+00f);
float yz_4v = (0.00000000e+00f);
float zonal_5v = (0.00000000e+00f);
float xz_6v = (0.00000000e+00f);
float squares_7v = (0.00000000e+00f);
float product_8v = ((1.09254849e+00f) * factor_2v);
return (MAKE(Value_33) ((product_8v * d_1v.X_0f) * d_1v.Y_1f), ((product_8v * d_1v.Y_1f) * d_1v.Z_2f), (((3.15391570e-01f) * factor_2v) * ((((3.00000000e+00f) * d_1v.Z_2f) * d_1v.Z_2f) - (1.00000000e+00f))), ((product_8v * d_1v.X_0f) * d_1v.Z_2f), (((5.46274245e-01f) * factor_2v) * ((d_1v.X_0f * d_1v.X_0f) - (d_1v.Y_1f * d_1v.Y_1f))) END);
}
FUNCTION void addHarmonics_35(TAKES_BUFFERS uint f_1v, uint site_2v, READS(Sample_11) sample_3v, Vec_7 light_4v, CHANGES(Row_6) row_5v) {
bool t_6v = skips_20(BUFFERS f_1v, light_4v);
if (t_6v) {
return;
}
Sums_5 t_7v = termOf_21(ADDRESS(AT(sample_3v)), light_4v);
float t_8v = perCosine_22(AT(sample_3v).Bearing_6f.Cosine_1f, fromBits(word1(spanOf(word1(f_1v + 25u), word1(f_1v + 25u + 1u)).at + toUint(site_2v) * 14u + 12u)));
Sums_5 t_9v = t_7v;
float t_10v = t_8v;
Sums_5 term_11v = t_9v;
float radiance_12v = t_10v;
Value_31 t_13v = LinearHarmonics_32(AT(sample_3v).Bearing_6f.Toward_0f, radiance_12v);
float y_14v = t_13v.result_0f;
float z_15v = t_13v.result_1f;
float x_16v = t_13v.result_2f;
addWeighted_26(ADDRESS(AT(row_5v).items[0u]), term_11v, (1.00000000e+00f));
addWeighted_26(ADDRESS(AT(row_5v).items[1u]), term_11v, ((2.82094777e-01f) * radiance_12v));
addWeighted_26(ADDRESS(AT(row_5v).items[2u]), term_11v, y_14v);
addWeighted_26(ADDRESS(AT(row_5v).items[3u]), term_11v, z_15v);
addWeighted_26(ADDRESS(AT(row_5v).items[4u]), term_11v, x_16v);
if (((word1(f_1v + 1u)) == 10u)) {
Value_33 t_17v = QuadraticHarmonics_34(AT(sample_3v).Bearing_6f.Toward_0f, radiance_12v);
float xy_18v = t_17v.result_0f;
float yz_19v = t_17v.result_1f;
float zonal_20v = t_17v.result_2f;
float xz_21v = t_17v.result_3f;
float squares_22v = t_17v.result_4f;
addWeighted_26(ADDRESS(AT(row_5v).items[5u]), term_11v, xy_18v);
addWeighted_26(ADDRESS(AT(row_5v).items[6u]), term_11v, yz_19v);
addWeighted_26(ADDRESS(AT(row_5v).items[7u]), term_11v, zonal_20v);
addWeighted_26(ADDRESS(AT(row_5v).items[8u]), term_11v, xz_21v);
addWeighted_26(ADDRESS(AT(row_5v).items[9u]), term_11v, squares_22v);
}
}
FUNCTION float Beyond_36(READS(Hit_10) h_1v, float reach_2v) {
uint t_3v = bitsOf((reach_2v - AT(h_1v).Distance_0f));
return toFloat(toInt(((AT(h_1v).Face_2f | t_3v) >> 31)));
}
FUNCTION float decayed_37(float x_1v) {
float t_2v = positive_28(x_1v);
float halvings_3v = (t_2v / (6.93147182e-01f));
if ((halvings_3v >= (6.40000000e+01f))) {
return (0.00000000e+00f);
}
int whole_4v = toInt((halvings_3v + (5.00000000e-01f)));
float y_5v = ((toFloat(whole_4v) - halvings_3v) * (6.93147182e-01f));
float t_6v = fromBits((toUint(toInt((toUint(127) - toUint(whole_4v)))) << 23));
return (t_6v * ((1.00000000e+00f) + (y_5v * ((1.00000000e+00f) + (y_5v * ((5.00000000e-01f) + (y_5v * ((1.66666672e-01f) + (y_5v * ((4.16666679e-02f) + (y_5v * (8.33333377e-03f))))))))))));
}
FUNCTION float raised_38(float share_1v, float power_2v) {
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
float t_10v = decayed_37((power_2v * ((toFloat(toInt((toUint(127) - toUint(toInt(exponent_4v))))) * (6.93147182e-01f)) - (r_8v * ((2.00000000e+00f) + (r_9v * ((6.66666687e-01f) + (r_9v * ((4.00000006e-01f) + (r_9v * (2.85714298e-01f)))))))))));
return t_10v;
}
FUNCTION void AddShare_39(CHANGES(Sums_5) s_1v, float weight_2v, float value_3v) {
float t_4v = weight_2v;
float t_5v = value_3v;
float w_6v = t_4v;
float v_7v = t_5v;
AT(s_1v).X_0f = (AT(s_1v).X_0f + w_6v);
AT(s_1v).Y_1f = (AT(s_1v).Y_1f + (w_6v * w_6v));
AT(s_1v).Z_2f = (AT(s_1v).Z_2f + (w_6v * v_7v));
AT(s_1v).W_3f = (AT(s_1v).W_3f + ((w_6v * v_7v) * v_7v));
}
FUNCTION Vec_7 Scale_40(Vec_7 a_1v, float s_2v) {
return (MAKE(Vec_7) (a_1v.X_0f * s_2v), (a_1v.Y_1f * s_2v), (a_1v.Z_2f * s_2v) END);
}
FUNCTION void addVector_41(CHANGES(Sums_5) s_1v, Vec_7 v_2v) {
AT(s_1v).X_0f = (AT(s_1v).X_0f + v_2v.X_0f);
AT(s_1v).Y_1f = (AT(s_1v).Y_1f + v_2v.Y_1f);
AT(s_1v).Z_2f = (AT(s_1v).Z_2f + v_2v.Z_2f);
}
FUNCTION Vec_7 Grey_42(float value_1v) {
return (MAKE(Vec_7) value_1v, value_1v, value_1v END);
}
struct Color_43 { Vec_7 RGB_0f; float Alpha_1f; }; NAME_TYPE(Color_43)
struct Value_44 { uint items[2]; }; NAME_TYPE(Value_44)
struct Texture_45 { uint First_0f; uint Width_1f; uint Height_2f; uint Slot_3f; Vec_7 U_4f; Vec_7 V_5f; uint WrapU_6f; uint WrapV_7f; uint Flags_8f; uint White_9f; Value_44 t_10f; }; NAME_TYPE(Texture_45)
FUNCTION Texture_45 read_46(TAKES_BUFFERS uint at) { Texture_45 v; Quad q; q = quad0(at + 0u); v.First_0f = (q.x); v.Width_1f = (q.y); v.Height_2f = (q.z); v.Slot_3f = (q.w); q = quad0(at + 4u); v.U_4f.X_0f = fromBits(q.x); v.U_4f.Y_1f = fromBits(q.y); v.U_4f.Z_2f = fromBits(q.z); v.V_5f.X_0f = fromBits(q.w); q = quad0(at + 8u); v.V_5f.Y_1f = fromBits(q.x); v.V_5f.Z_2f = fromBits(q.y); v.WrapU_6f = (q.z); v.WrapV_7f = (q.w); q = quad0(at + 12u); v.Flags_8f = (q.x); v.White_9f = (q.y); v.t_10f.items[0] = (q.z); v.t_10f.items[1] = (q.w); return v; }
FUNCTION Vec_9 read_47(TAKES_BUFFERS uint at) { Vec_9 v; Quad q; v.X_0f = fromBits(word0(at + 0u)); v.Y_1f = fromBits(word0(at + 1u)); return v; }
FUNCTION Vec_9 Blend_48(Vec_9 a_1v, Vec_9 b_2v, Vec_9 c_3v, Vec_9 at_4v) {
return (MAKE(Vec_9) ((a_1v.X_0f + ((b_2v.X_0f - a_1v.X_0f) * at_4v.X_0f)) + ((c_3v.X_0f - a_1v.X_0f) * at_4v.Y_1f)), ((a_1v.Y_1f + ((b_2v.Y_1f - a_1v.Y_1f) * at_4v.X_0f)) + ((c_3v.Y_1f - a_1v.Y_1f) * at_4v.Y_1f)) END);
}
FUNCTION Vec_9 InImage_49(TAKES_BUFFERS uint s_1v, READS(Texture_45) t_2v, uint triangle_3v, Vec_9 at_4v) {
Span t_5v = spanOf(spanOf(word0(s_1v + 12u), word0(s_1v + 12u + 1u)).at + toUint((AT(t_2v).Slot_3f * toUint(toInt(spanOf(word0(s_1v + 0u), word0(s_1v + 0u + 1u)).count)))) * 2u, spanOf(word0(s_1v + 12u), word0(s_1v + 12u + 1u)).count - toUint((AT(t_2v).Slot_3f * toUint(toInt(spanOf(word0(s_1v + 0u), word0(s_1v + 0u + 1u)).count)))));
Span t_6v = t_5v;
Vec_9 t_7v = Blend_48(read_47(BUFFERS t_6v.at + toUint((word0(triangle_3v + 0u))) * 2u), read_47(BUFFERS t_6v.at + toUint((word0(triangle_3v + 1u))) * 2u), read_47(BUFFERS t_6v.at + toUint((word0(triangle_3v + 2u))) * 2u), at_4v);
Vec_9 uv_8v = t_7v;
return (MAKE(Vec_9) (((AT(t_2v).U_4f.X_0f * uv_8v.X_0f) + (AT(t_2v).U_4f.Y_1f * uv_8v.Y_1f)) + AT(t_2v).U_4f.Z_2f), (((AT(t_2v).V_5f.X_0f * uv_8v.X_0f) + (AT(t_2v).V_5f.Y_1f * uv_8v.Y_1f)) + AT(t_2v).V_5f.Z_2f) END);
}
FUNCTION float Smaller_50(float a_1v, float b_2v) {
uint t_3v = bitsOf(a_1v);
uint t_4v = bitsOf(b_2v);
int t_5v = min(toInt(t_3v), toInt(t_4v));
float t_6v = fromBits(toUint(t_5v));
return t_6v;
}
FUNCTION float fraction_51(float x_1v) {
float t_2v = Abs(x_1v);
float t_3v = Smaller_50(t_2v, (8.38860800e+06f));
float size_4v = t_3v;
float part_5v = (size_4v - toFloat(toInt(size_4v)));
if ((x_1v < (0.00000000e+00f))) {
return ((1.00000000e+00f) - part_5v);
}
return part_5v;
}
FUNCTION float saturate_52(float x_1v) {
float t_2v = positive_28(x_1v);
float t_3v = Smaller_50(t_2v, (1.00000000e+00f));
return t_3v;
}
FUNCTION float wrap_53(float x_1v, uint mode_2v) {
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
float t_6v = fraction_51(x_1v);
x_1v = t_6v;
} else {
bool t_7v = false;
{
t_7v = (t_4v == 2u);
}
if (t_7v) {
float t_8v = fraction_51((x_1v / (2.00000000e+00f)));
float t_9v = Abs(((1.00000000e+00f) - ((2.00000000e+00f) * t_8v)));
x_1v = ((1.00000000e+00f) - t_9v);
} else {
}
}
float t_10v = saturate_52(x_1v);
return t_10v;
}
FUNCTION Color_43 texel_54(TAKES_BUFFERS uint s_1v, READS(Texture_45) t_2v, uint x_3v, uint y_4v) {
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
return (MAKE(Color_43) (MAKE(Vec_7) fromBits(word0(s_1v + 20u + toUint(r_10v) * 1u)), fromBits(word0(s_1v + 20u + toUint(g_11v) * 1u)), fromBits(word0(s_1v + 20u + toUint(b_12v) * 1u)) END), alpha_13v END);
}
return (MAKE(Color_43) (MAKE(Vec_7) (toFloat(r_10v) / (2.55000000e+02f)), (toFloat(g_11v) / (2.55000000e+02f)), (toFloat(b_12v) / (2.55000000e+02f)) END), alpha_13v END);
}
struct Value_55 { uint result_0f; uint result_1f; float result_2f; }; NAME_TYPE(Value_55)
FUNCTION Value_55 between_56(float x_1v, uint size_2v, uint mode_3v) {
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
return (MAKE(Value_55) (size_2v - 1u), 0u, weight_6v END);
}
uint t_9v = max(after_5v, 1u);
uint t_10v = min(after_5v, (size_2v - 1u));
return (MAKE(Value_55) (t_9v - 1u), t_10v, weight_6v END);
}
FUNCTION float bilinear_57(float a_1v, float b_2v, float c_3v, float d_4v, float across_5v, float down_6v) {
float t_7v = (a_1v + ((b_2v - a_1v) * across_5v));
float t_8v = (c_3v + ((d_4v - c_3v) * across_5v));
float above_9v = t_7v;
float below_10v = t_8v;
return (above_9v + ((below_10v - above_9v) * down_6v));
}
FUNCTION Color_43 Read_58(TAKES_BUFFERS uint s_1v, READS(Texture_45) t_2v, Vec_9 point_3v) {
float t_4v = wrap_53(point_3v.X_0f, AT(t_2v).WrapU_6f);
float t_5v = wrap_53(point_3v.Y_1f, AT(t_2v).WrapV_7f);
float t_6v = (t_4v * toFloat(AT(t_2v).Width_1f));
float t_7v = (t_5v * toFloat(AT(t_2v).Height_2f));
float x_8v = t_6v;
float y_9v = t_7v;
Color_43 nearest_10v = (MAKE(Color_43) (MAKE(Vec_7) (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f) END), (0.00000000e+00f) END);
if (((AT(t_2v).Flags_8f & 6u) != 2u)) {
uint t_11v = min(toUint(toInt(x_8v)), (AT(t_2v).Width_1f - 1u));
uint t_12v = min(toUint(toInt(y_9v)), (AT(t_2v).Height_2f - 1u));
Color_43 t_13v = texel_54(BUFFERS s_1v, ADDRESS(AT(t_2v)), t_11v, t_12v);
nearest_10v = t_13v;
}
if (((AT(t_2v).Flags_8f & 2u) == 0u)) {
return nearest_10v;
}
Value_55 t_14v = between_56(x_8v, AT(t_2v).Width_1f, AT(t_2v).WrapU_6f);
uint left_15v = t_14v.result_0f;
uint right_16v = t_14v.result_1f;
float across_17v = t_14v.result_2f;
Value_55 t_18v = between_56(y_9v, AT(t_2v).Height_2f, AT(t_2v).WrapV_7f);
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
float t_37v = bilinear_57(toFloat((a_32v >> 24)), toFloat((b_33v >> 24)), toFloat((c_34v >> 24)), toFloat((d_35v >> 24)), across_17v, down_21v);
alpha_36v = (t_37v / (2.55000000e+02f));
}
if (((AT(t_2v).Flags_8f & 4u) != 0u)) {
return (MAKE(Color_43) nearest_10v.RGB_0f, alpha_36v END);
}
if (((AT(t_2v).Flags_8f & 1u) != 0u)) {
float t_38v = bilinear_57(fromBits(word0(s_1v + 20u + toUint((a_32v & 255u)) * 1u)), fromBits(word0(s_1v + 20u + toUint((b_33v & 255u)) * 1u)), fromBits(word0(s_1v + 20u + toUint((c_34v & 255u)) * 1u)), fromBits(word0(s_1v + 20u + toUint((d_35v & 255u)) * 1u)), across_17v, down_21v);
float t_39v = bilinear_57(fromBits(word0(s_1v + 20u + toUint(((a_32v >> 8) & 255u)) * 1u)), fromBits(word0(s_1v + 20u + toUint(((b_33v >> 8) & 255u)) * 1u)), fromBits(word0(s_1v + 20u + toUint(((c_34v >> 8) & 255u)) * 1u)), fromBits(word0(s_1v + 20u + toUint(((d_35v >> 8) & 255u)) * 1u)), across_17v, down_21v);
float t_40v = bilinear_57(fromBits(word0(s_1v + 20u + toUint(((a_32v >> 16) & 255u)) * 1u)), fromBits(word0(s_1v + 20u + toUint(((b_33v >> 16) & 255u)) * 1u)), fromBits(word0(s_1v + 20u + toUint(((c_34v >> 16) & 255u)) * 1u)), fromBits(word0(s_1v + 20u + toUint(((d_35v >> 16) & 255u)) * 1u)), across_17v, down_21v);
return (MAKE(Color_43) (MAKE(Vec_7) t_38v, t_39v, t_40v END), alpha_36v END);
}
float t_41v = bilinear_57(toFloat((a_32v & 255u)), toFloat((b_33v & 255u)), toFloat((c_34v & 255u)), toFloat((d_35v & 255u)), across_17v, down_21v);
float t_42v = bilinear_57(toFloat(((a_32v >> 8) & 255u)), toFloat(((b_33v >> 8) & 255u)), toFloat(((c_34v >> 8) & 255u)), toFloat(((d_35v >> 8) & 255u)), across_17v, down_21v);
float t_43v = bilinear_57(toFloat(((a_32v >> 16) & 255u)), toFloat(((b_33v >> 16) & 255u)), toFloat(((c_34v >> 16) & 255u)), toFloat(((d_35v >> 16) & 255u)), across_17v, down_21v);
return (MAKE(Color_43) (MAKE(Vec_7) (t_41v / (2.55000000e+02f)), (t_42v / (2.55000000e+02f)), (t_43v / (2.55000000e+02f)) END), alpha_36v END);
}
FUNCTION Color_43 lookUp_59(TAKES_BUFFERS uint s_1v, uint texture_2v, uint triangle_3v, Vec_9 at_4v) {
if ((toInt(spanOf(word0(s_1v + 16u), ((FEATURES & 2u) != 0u ? word0(s_1v + 16u + 1u) : 0u)).count) == 0)) {
return (MAKE(Color_43) (MAKE(Vec_7) (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f) END), (0.00000000e+00f) END);
}
Texture_45 t_5v = read_46(BUFFERS spanOf(word0(s_1v + 16u), ((FEATURES & 2u) != 0u ? word0(s_1v + 16u + 1u) : 0u)).at + toUint(texture_2v) * 16u);
Vec_9 t_6v = InImage_49(BUFFERS s_1v, ADDRESS(t_5v), triangle_3v, at_4v);
Color_43 t_7v = Read_58(BUFFERS s_1v, ADDRESS(t_5v), t_6v);
return t_7v;
}
FUNCTION Vec_7 read_60(TAKES_BUFFERS uint at) { Vec_7 v; Quad q; v.X_0f = fromBits(word0(at + 0u)); v.Y_1f = fromBits(word0(at + 1u)); v.Z_2f = fromBits(word0(at + 2u)); return v; }
FUNCTION Vec_7 Mul_61(Vec_7 a_1v, Vec_7 b_2v) {
return (MAKE(Vec_7) (a_1v.X_0f * b_2v.X_0f), (a_1v.Y_1f * b_2v.Y_1f), (a_1v.Z_2f * b_2v.Z_2f) END);
}
FUNCTION Color_43 read_62(TAKES_BUFFERS uint at) { Color_43 v; Quad q; q = quad0(at + 0u); v.RGB_0f.X_0f = fromBits(q.x); v.RGB_0f.Y_1f = fromBits(q.y); v.RGB_0f.Z_2f = fromBits(q.z); v.Alpha_1f = fromBits(q.w); return v; }
FUNCTION Vec_7 Blend_63(Vec_7 a_1v, Vec_7 b_2v, Vec_7 c_3v, Vec_9 at_4v) {
return (MAKE(Vec_7) ((a_1v.X_0f + ((b_2v.X_0f - a_1v.X_0f) * at_4v.X_0f)) + ((c_3v.X_0f - a_1v.X_0f) * at_4v.Y_1f)), ((a_1v.Y_1f + ((b_2v.Y_1f - a_1v.Y_1f) * at_4v.X_0f)) + ((c_3v.Y_1f - a_1v.Y_1f) * at_4v.Y_1f)), ((a_1v.Z_2f + ((b_2v.Z_2f - a_1v.Z_2f) * at_4v.X_0f)) + ((c_3v.Z_2f - a_1v.Z_2f) * at_4v.Y_1f)) END);
}
FUNCTION Color_43 BaseFrom_64(TAKES_BUFFERS uint s_1v, uint m_2v, uint t_3v, Vec_9 at_4v, Color_43 texel_5v) {
Vec_7 t_6v = Mul_61(read_60(BUFFERS m_2v + 0u + 0u), texel_5v.RGB_0f);
Color_43 base_7v = (MAKE(Color_43) t_6v, (fromBits(word0(m_2v + 0u + 3u)) * texel_5v.Alpha_1f) END);
if ((toInt(spanOf(word0(s_1v + 14u), word0(s_1v + 14u + 1u)).count) > 0)) {
Span t_8v = spanOf(word0(s_1v + 14u), word0(s_1v + 14u + 1u));
Color_43 t_9v = read_62(BUFFERS t_8v.at + toUint((word0(t_3v + 0u))) * 4u);
Color_43 t_10v = read_62(BUFFERS t_8v.at + toUint((word0(t_3v + 1u))) * 4u);
Color_43 t_11v = read_62(BUFFERS t_8v.at + toUint((word0(t_3v + 2u))) * 4u);
Color_43 a_12v = t_9v;
Color_43 b_13v = t_10v;
Color_43 c_14v = t_11v;
Vec_7 t_15v = Blend_63(a_12v.RGB_0f, b_13v.RGB_0f, c_14v.RGB_0f, at_4v);
Vec_7 t_16v = Mul_61(base_7v.RGB_0f, t_15v);
base_7v = (MAKE(Color_43) t_16v, (base_7v.Alpha_1f * ((a_12v.Alpha_1f + ((b_13v.Alpha_1f - a_12v.Alpha_1f) * at_4v.X_0f)) + ((c_14v.Alpha_1f - a_12v.Alpha_1f) * at_4v.Y_1f))) END);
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
FUNCTION Color_43 Base_65(TAKES_BUFFERS uint s_1v, uint triangle_2v, Vec_9 at_3v) {
uint t_4v = spanOf(word0(s_1v + 2u), word0(s_1v + 2u + 1u)).at + toUint(triangle_2v) * 4u;
uint t_5v = spanOf(word0(s_1v + 4u), word0(s_1v + 4u + 1u)).at + toUint((word0(t_4v + 3u))) * 30u;
Vec_7 t_6v = Grey_42((1.00000000e+00f));
Color_43 texel_7v = (MAKE(Color_43) t_6v, (1.00000000e+00f) END);
if (((word0(t_5v + 10u)) != 4294967295u)) {
Color_43 t_8v = lookUp_59(BUFFERS s_1v, (word0(t_5v + 10u)), t_4v, at_3v);
texel_7v = t_8v;
}
Color_43 t_9v = BaseFrom_64(BUFFERS s_1v, t_5v, t_4v, at_3v, texel_7v);
return t_9v;
}
FUNCTION Vec_7 AddScaled_66(Vec_7 a_1v, Vec_7 b_2v, float s_3v) {
return (MAKE(Vec_7) (a_1v.X_0f + (b_2v.X_0f * s_3v)), (a_1v.Y_1f + (b_2v.Y_1f * s_3v)), (a_1v.Z_2f + (b_2v.Z_2f * s_3v)) END);
}
FUNCTION void AddOcclusion_67(TAKES_BUFFERS uint f_1v, uint s_2v, READS(Sample_11) sample_3v, CHANGES(Row_6) row_4v) {
float t_5v = Beyond_36(ADDRESS(AT(sample_3v).Sight_8f), fromBits(word1(f_1v + 4u)));
float open_6v = t_5v;
bool t_7v = (fromBits(word1(f_1v + 5u)) > (0.00000000e+00f));
if (t_7v) {
t_7v = (open_6v == (0.00000000e+00f));
}
if (t_7v) {
float t_8v = raised_38(((1.00000000e+00f) - (AT(sample_3v).Sight_8f.Distance_0f / fromBits(word1(f_1v + 4u)))), fromBits(word1(f_1v + 5u)));
open_6v = ((1.00000000e+00f) - t_8v);
}
AddShare_39(ADDRESS(AT(row_4v).items[0u]), AT(sample_3v).Began_7f, open_6v);
if (((word1(f_1v + 1u)) > 1u)) {
Vec_7 t_9v = Scale_40(AT(sample_3v).Bearing_6f.Toward_0f, AT(sample_3v).Began_7f);
addVector_41(ADDRESS(AT(row_4v).items[1u]), t_9v);
Vec_7 t_10v = Scale_40(AT(sample_3v).Bearing_6f.Toward_0f, (AT(sample_3v).Began_7f * open_6v));
addVector_41(ADDRESS(AT(row_4v).items[2u]), t_10v);
}
if (((word1(f_1v + 1u)) > 3u)) {
Vec_7 t_11v = Grey_42(open_6v);
Vec_7 colour_12v = t_11v;
if ((open_6v < (1.00000000e+00f))) {
Color_43 t_13v = Base_65(BUFFERS s_2v, (AT(sample_3v).Sight_8f.Face_2f / 2u), AT(sample_3v).Sight_8f.At_1f);
Color_43 t_14v = t_13v;
Vec_7 t_15v = AddScaled_66(colour_12v, t_14v.RGB_0f, ((1.00000000e+00f) - open_6v));
colour_12v = t_15v;
}
Vec_7 t_16v = Scale_40(colour_12v, AT(sample_3v).Began_7f);
addVector_41(ADDRESS(AT(row_4v).items[3u]), t_16v);
}
}
FUNCTION void AddThickness_68(TAKES_BUFFERS uint f_1v, READS(Sample_11) sample_2v, CHANGES(Sums_5) depth_3v) {
float t_4v = minFloat((AT(sample_2v).Sight_8f.Distance_0f / fromBits(word1(f_1v + 4u))), (1.00000000e+00f));
AddShare_39(ADDRESS(AT(depth_3v)), (1.00000000e+00f), t_4v);
}
struct Value_69 { Vec_7 result_0f; Vec_7 result_1f; }; NAME_TYPE(Value_69)
FUNCTION Value_69 QuadraticTerms_70(float x_1v, float y_2v) {
Vec_7 second_3v = (MAKE(Vec_7) (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f) END);
Vec_7 lower_4v = (MAKE(Vec_7) (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f) END);
return (MAKE(Value_69) (MAKE(Vec_7) (x_1v * x_1v), (y_2v * y_2v), (x_1v * y_2v) END), (MAKE(Vec_7) x_1v, y_2v, (1.00000000e+00f) END) END);
}
FUNCTION void addResponse_71(TAKES_BUFFERS uint f_1v, uint site_2v, READS(Sample_11) sample_3v, CHANGES(Row_6) row_4v) {
uint t_5v = spanOf(word1(f_1v + 25u), word1(f_1v + 25u + 1u)).at + toUint(site_2v) * 14u;
Vec_7 t_6v = Local_25(BUFFERS t_5v + 0u, AT(sample_3v).Bearing_6f.Toward_0f);
Vec_7 toward_7v = t_6v;
if ((toward_7v.Z_2f <= (0.00000000e+00f))) {
return;
}
float t_8v = toFloat(toInt((AT(sample_3v).Sight_8f.Face_2f >> 31)));
float t_9v = (1.00000000e+00f);
float open_10v = t_8v;
float lean_11v = t_9v;
if ((fromBits(word1(t_5v + 9u + 2u)) < (1.00000000e+00f))) {
float t_12v = Dot_24(read_23(BUFFERS t_5v + 9u), toward_7v);
float t_13v = perCosine_22(toward_7v.Z_2f, fromBits(word1(t_5v + 12u)));
lean_11v = (t_12v * t_13v);
}
float t_14v = minFloat((toward_7v.Z_2f / (AT(sample_3v).Bearing_6f.Cosine_1f + (9.99999972e-10f))), (4.00000000e+00f));
float weight_15v = (AT(sample_3v).Began_7f * t_14v);
float t_16v = positive_28(lean_11v);
float t_17v = ((weight_15v * t_16v) * open_10v);
float t_18v = (weight_15v * lean_11v);
float direct_19v = t_17v;
float bare_20v = t_18v;
Value_69 t_21v = QuadraticTerms_70(toward_7v.X_0f, toward_7v.Y_1f);
Vec_7 second_22v = t_21v.result_0f;
Vec_7 lower_23v = t_21v.result_1f;
AddShare_39(ADDRESS(AT(row_4v).items[0u]), weight_15v, open_10v);
Vec_7 t_24v = Scale_40(second_22v, direct_19v);
addVector_41(ADDRESS(AT(row_4v).items[1u]), t_24v);
Vec_7 t_25v = Scale_40(lower_23v, direct_19v);
addVector_41(ADDRESS(AT(row_4v).items[2u]), t_25v);
Vec_7 t_26v = Scale_40(second_22v, bare_20v);
addVector_41(ADDRESS(AT(row_4v).items[3u]), t_26v);
Vec_7 t_27v = Scale_40(lower_23v, bare_20v);
addVector_41(ADDRESS(AT(row_4v).items[4u]), t_27v);
}
FUNCTION float Luminance_72(Vec_7 a_1v) {
return ((((2.12599993e-01f) * a_1v.X_0f) + ((7.15200007e-01f) * a_1v.Y_1f)) + ((7.22000003e-02f) * a_1v.Z_2f));
}
FUNCTION void addBouncedResponse_73(TAKES_BUFFERS uint f_1v, uint site_2v, READS(Sample_11) sample_3v, Vec_7 light_4v, CHANGES(Row_6) row_5v) {
uint t_6v = spanOf(word1(f_1v + 25u), word1(f_1v + 25u + 1u)).at + toUint(site_2v) * 14u;
Vec_7 t_7v = Local_25(BUFFERS t_6v + 0u, AT(sample_3v).Bearing_6f.Toward_0f);
Vec_7 toward_8v = t_7v;
bool t_9v = (toward_8v.Z_2f <= (0.00000000e+00f));
if (!t_9v) {
t_9v = (AT(sample_3v).Sight_8f.Face_2f == 4294967295u);
}
if (t_9v) {
return;
}
float t_10v = Luminance_72(light_4v);
float share_11v = (t_10v / fromBits(word1(t_6v + 13u)));
Value_69 t_12v = QuadraticTerms_70(toward_8v.X_0f, toward_8v.Y_1f);
Vec_7 second_13v = t_12v.result_0f;
Vec_7 lower_14v = t_12v.result_1f;
Vec_7 t_15v = Scale_40(second_13v, share_11v);
addVector_41(ADDRESS(AT(row_5v).items[0u]), t_15v);
Vec_7 t_16v = Scale_40(lower_14v, share_11v);
addVector_41(ADDRESS(AT(row_5v).items[1u]), t_16v);
}
FUNCTION void Add_74(TAKES_BUFFERS uint f_1v, uint s_2v, uint site_3v, READS(Sample_11) sample_4v, Vec_7 light_5v, CHANGES(Row_6) row_6v) {
uint t_7v = (word1(f_1v + 0u));
bool t_8v = false;
{
t_8v = (t_7v == 0u);
}
if (t_8v) {
AddLight_17(ADDRESS(AT(row_6v).items[0u]), light_5v);
} else {
bool t_9v = false;
{
t_9v = (t_7v == 1u);
}
if (t_9v) {
AddVisibility_19(ADDRESS(AT(row_6v).items[0u]), light_5v);
} else {
bool t_10v = false;
{
t_10v = (t_7v == 2u);
}
if (t_10v) {
addFacings_29(BUFFERS f_1v, site_3v, ADDRESS(AT(sample_4v)), light_5v, ADDRESS(AT(row_6v)));
} else {
bool t_11v = false;
{
t_11v = (t_7v == 3u);
}
if (t_11v) {
addDirections_30(BUFFERS f_1v, ADDRESS(AT(sample_4v)), light_5v, ADDRESS(AT(row_6v)));
} else {
bool t_12v = false;
{
t_12v = (t_7v == 4u);
}
if (t_12v) {
addHarmonics_35(BUFFERS f_1v, site_3v, ADDRESS(AT(sample_4v)), light_5v, ADDRESS(AT(row_6v)));
} else {
bool t_13v = false;
{
t_13v = (t_7v == 5u);
}
if (t_13v) {
AddOcclusion_67(BUFFERS f_1v, s_2v, ADDRESS(AT(sample_4v)), ADDRESS(AT(row_6v)));
} else {
bool t_14v = false;
{
t_14v = (t_7v == 6u);
}
if (t_14v) {
AddThickness_68(BUFFERS f_1v, ADDRESS(AT(sample_4v)), ADDRESS(AT(row_6v).items[0u]));
} else {
bool t_15v = false;
{
t_15v = (t_7v == 7u);
}
if (t_15v) {
addResponse_71(BUFFERS f_1v, site_3v, ADDRESS(AT(sample_4v)), ADDRESS(AT(row_6v)));
} else {
bool t_16v = false;
{
t_16v = (t_7v == 8u);
}
if (t_16v) {
addBouncedResponse_73(BUFFERS f_1v, site_3v, ADDRESS(AT(sample_4v)), light_5v, ADDRESS(AT(row_6v)));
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
FUNCTION void write_75(TAKES_BUFFERS uint at, Sums_5 v) { words5[at + 0u] = bitsOf(v.X_0f); words5[at + 1u] = bitsOf(v.Y_1f); words5[at + 2u] = bitsOf(v.Z_2f); words5[at + 3u] = bitsOf(v.W_3f); }
FUNCTION void FoldSamples_76(TAKES_BUFFERS uint id_1v, uint w_2v, uint b_3v, uint counts_4v, Span records_5v, Span parts_6v, Span sums_7v) {
uint t_8v = samples_0(BUFFERS b_3v);
bool t_9v = Finished_1(BUFFERS counts_4v, t_8v);
if ((!t_9v)) {
return;
}
Value_2 t_10v = among_3(BUFFERS spanOf(word1(b_3v + 6u), word1(b_3v + 6u + 1u)), id_1v);
uint index_11v = t_10v.result_0f;
uint run_12v = t_10v.result_1f;
uint t_13v = spanOf(word1(b_3v + 4u), word1(b_3v + 4u + 1u)).at + toUint(index_11v) * 29u;
uint t_14v = spanOf(word1(b_3v + 0u), word1(b_3v + 0u + 1u)).at + toUint((word1(t_13v + 27u))) * 20u;
Value_2 t_15v = among_3(BUFFERS spanOf(word1(t_14v + 9u), word1(t_14v + 9u + 1u)), run_12v);
uint site_16v = t_15v.result_0f;
uint nth_17v = t_15v.result_1f;
uint t_18v = Reads_4(BUFFERS t_13v + 0u);
uint t_19v = ((word1(spanOf(word1(t_14v + 7u), word1(t_14v + 7u + 1u)).at + toUint(site_16v) * 1u)) + (nth_17v * 128u));
uint t_20v = (word1(t_14v + 17u));
uint t_21v = t_18v;
uint first_22v = t_19v;
uint kept_23v = t_20v;
uint wanted_24v = t_21v;
Row_6 row_25v = (MAKE(Row_6) ITEMS(Sums_5) (MAKE(Sums_5) (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f) END), (MAKE(Sums_5) (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f) END), (MAKE(Sums_5) (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f) END), (MAKE(Sums_5) (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f) END), (MAKE(Sums_5) (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f) END), (MAKE(Sums_5) (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f) END), (MAKE(Sums_5) (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f) END), (MAKE(Sums_5) (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f) END), (MAKE(Sums_5) (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f) END), (MAKE(Sums_5) (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f) END) END END);
Sample_11 sample_26v = (MAKE(Sample_11) 0u, (MAKE(Vec_7) (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f) END), 0u, 0u, 0u, (MAKE(Vec_7) (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f) END), (MAKE(Bearing_8) (MAKE(Vec_7) (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f) END), (0.00000000e+00f) END), (0.00000000e+00f), (MAKE(Hit_10) (0.00000000e+00f), (MAKE(Vec_9) (0.00000000e+00f), (0.00000000e+00f) END), 0u END), 0u END);
uint t_28v = min(((word1(spanOf(word1(t_14v + 7u), word1(t_14v + 7u + 1u)).at + toUint((site_16v + 1u)) * 1u)) - first_22v), 128u);
uint t_29v = t_28v;
for (uint i_27v = 0u; i_27v < t_29v; i_27v++) {
uint i_30v = i_27v;
uint t_31v = Words_12(kept_23v);
Span t_32v = spanOf(records_5v.at + toUint(((word1(t_14v + 18u)) + ((first_22v + i_30v) * t_31v))) * 1u, records_5v.count - toUint(((word1(t_14v + 18u)) + ((first_22v + i_30v) * t_31v))));
Restore_15(BUFFERS ADDRESS(sample_26v), t_32v, kept_23v, wanted_24v);
if (((word1(t_13v + 0u + 2u)) != 4294967295u)) {
sample_26v.Light_1f = read_16(BUFFERS parts_6v.at + toUint((((word1(t_14v + 19u)) + ((first_22v + i_30v) * (((FEATURES & 1u) != 0u ? word0(w_2v + 333u + 0u) : 0u)))) + (word1(t_13v + 0u + 2u)))) * 3u);
}
Add_74(BUFFERS t_13v + 0u, w_2v + 0u, site_16v, ADDRESS(sample_26v), sample_26v.Light_1f, ADDRESS(row_25v));
}
uint t_34v = 10u;
UNROLL for (uint i_33v = 0u; i_33v < 10u; i_33v++) {
uint i_35v = i_33v;
if ((i_35v < (word1(t_13v + 0u + 1u)))) {
write_75(BUFFERS sums_7v.at + toUint((((word1(t_13v + 28u)) + (run_12v * (word1(t_13v + 0u + 1u)))) + i_35v)) * 4u, row_25v.items[toUint(i_35v)]);
}
}
}

__kernel void run(TAKES_BUFFERS uint number0, uint number1, uint number2, uint number3, uint number4, uint number5, uint number6, uint number7, uint number8, uint number9, uint number10) {
uint id = number0 + (uint)get_global_id(0);
if (id >= number1) return;
FoldSamples_76(BUFFERS id, number2, number3, number4, spanOf(number5, number6), spanOf(number7, number8), spanOf(number9, number10));
}
