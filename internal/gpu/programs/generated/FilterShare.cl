// Code generated from the kernel's Go. DO NOT EDIT.
#define FEATURES CONSTANT0
#define BANK_BITS CONSTANT1
#define BANKS CONSTANT2
#define BANKED (BANKS > 1)
#ifndef TAKES_BANKS
#define TAKES_BANKS
#define MORE_BANKS
#endif
#define TAKES_BUFFERS __global const uint* restrict words0, __global const uint* restrict words1, __global const uint* restrict words2, __global uint* restrict words3, __global uint* restrict words4, TAKES_BANKS
#define BUFFERS words0, words1, words2, words3, words4, MORE_BANKS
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
return words0[at];
}
FUNCTION Quad quad0(TAKES_BUFFERS uint at) {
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
FUNCTION uint word3(TAKES_BUFFERS uint at) { return words3[at]; }
FUNCTION Quad quad3(TAKES_BUFFERS uint at) { Quad q; q.x = words3[at]; q.y = words3[at + 1u]; q.z = words3[at + 2u]; q.w = words3[at + 3u]; return q; }
FUNCTION uint word4(TAKES_BUFFERS uint at) { return words4[at]; }
FUNCTION Quad quad4(TAKES_BUFFERS uint at) { Quad q; q.x = words4[at]; q.y = words4[at + 1u]; q.z = words4[at + 2u]; q.w = words4[at + 3u]; return q; }
struct Sharing_0 { uint Axis_0; float Tolerance_1; float Likeness_2; float Lopsided_3; uint Followers_4; }; NAME_TYPE(Sharing_0)
struct Vec_2 { float X_0; float Y_1; float Z_2; }; NAME_TYPE(Vec_2)
struct Estimate_1 { Vec_2 Light_0; float Variance_1; }; NAME_TYPE(Estimate_1)
FUNCTION Estimate_1 read_3(TAKES_BUFFERS uint at) { Estimate_1 v; Quad q; q = quad2(BUFFERS at + 0u); v.Light_0.X_0 = fromBits(q.x); v.Light_0.Y_1 = fromBits(q.y); v.Light_0.Z_2 = fromBits(q.z); v.Variance_1 = fromBits(q.w); return v; }
FUNCTION void write_4(TAKES_BUFFERS uint at, Estimate_1 v) { words3[at + 0u] = bitsOf(v.Light_0.X_0); words3[at + 1u] = bitsOf(v.Light_0.Y_1); words3[at + 2u] = bitsOf(v.Light_0.Z_2); words3[at + 3u] = bitsOf(v.Variance_1); }
FUNCTION uint Site_5(uint l_1v) {
return (l_1v >> 2);
}
FUNCTION Vec_2 zero_6(NOTHING) { Vec_2 v; v.X_0 = (0.00000000e+00f); v.Y_1 = (0.00000000e+00f); v.Z_2 = (0.00000000e+00f); return v; }
FUNCTION Vec_2 Sub_7(Vec_2 a_1v, Vec_2 b_2v) {
Vec_2 t_3v = zero_6();
t_3v.X_0 = (a_1v.X_0 - b_2v.X_0);
t_3v.Y_1 = (a_1v.Y_1 - b_2v.Y_1);
t_3v.Z_2 = (a_1v.Z_2 - b_2v.Z_2);
return t_3v;
}
FUNCTION float Smaller_8(float a_1v, float b_2v) {
uint t_3v = bitsOf(a_1v);
uint t_4v = bitsOf(b_2v);
int t_5v = min(toInt(t_3v), toInt(t_4v));
float t_6v = fromBits(toUint(t_5v));
return t_6v;
}
FUNCTION float Dot_9(Vec_2 a_1v, Vec_2 b_2v) {
return (((a_1v.X_0 * b_2v.X_0) + (a_1v.Y_1 * b_2v.Y_1)) + (a_1v.Z_2 * b_2v.Z_2));
}
FUNCTION float noiseOf_10(float a_1v, float b_2v, float lopsided_3v) {
float t_4v = Smaller_8(a_1v, b_2v);
float t_5v = Smaller_8((a_1v + b_2v), (lopsided_3v * t_4v));
return t_5v;
}
FUNCTION float Larger_11(float a_1v, float b_2v) {
uint t_3v = bitsOf(a_1v);
uint t_4v = bitsOf(b_2v);
int t_5v = max(toInt(t_3v), toInt(t_4v));
float t_6v = fromBits(toUint(t_5v));
return t_6v;
}
FUNCTION float positive_12(float x_1v) {
float t_2v = Larger_11(x_1v, (0.00000000e+00f));
return t_2v;
}
FUNCTION float saturate_13(float x_1v) {
float t_2v = positive_12(x_1v);
float t_3v = Smaller_8(t_2v, (1.00000000e+00f));
return t_3v;
}
FUNCTION float fade_14(float square_1v, float limit_2v) {
float t_3v = saturate_13(((1.14999998e+00f) - (((1.14999998e+00f) * square_1v) / (limit_2v + (1.00000004e-36f)))));
float left_4v = t_3v;
return (left_4v * left_4v);
}
FUNCTION Vec_2 Add_15(Vec_2 a_1v, Vec_2 b_2v) {
Vec_2 t_3v = zero_6();
t_3v.X_0 = (a_1v.X_0 + b_2v.X_0);
t_3v.Y_1 = (a_1v.Y_1 + b_2v.Y_1);
t_3v.Z_2 = (a_1v.Z_2 + b_2v.Z_2);
return t_3v;
}
FUNCTION Vec_2 AddScaled_16(Vec_2 a_1v, Vec_2 b_2v, float s_3v) {
Vec_2 t_4v = zero_6();
t_4v.X_0 = (a_1v.X_0 + (b_2v.X_0 * s_3v));
t_4v.Y_1 = (a_1v.Y_1 + (b_2v.Y_1 * s_3v));
t_4v.Z_2 = (a_1v.Z_2 + (b_2v.Z_2 * s_3v));
return t_4v;
}
FUNCTION void write_17(TAKES_BUFFERS uint at, Vec_2 v) { words3[at + 0u] = bitsOf(v.X_0); words3[at + 1u] = bitsOf(v.Y_1); words3[at + 2u] = bitsOf(v.Z_2); }
FUNCTION float carried_18(float share_1v, float likeness_2v) {
return (share_1v * (share_1v + (likeness_2v * ((1.00000000e+00f) - share_1v))));
}
FUNCTION void write_19(TAKES_BUFFERS uint at, float v) { words3[at + 0u] = bitsOf(v); }
struct Trade_20 { uint First_0; uint Second_1; float FirstShare_2; float SecondShare_3; }; NAME_TYPE(Trade_20)
FUNCTION Trade_20 zero_21(NOTHING) { Trade_20 v; v.First_0 = 0u; v.Second_1 = 0u; v.FirstShare_2 = (0.00000000e+00f); v.SecondShare_3 = (0.00000000e+00f); return v; }
FUNCTION void write_22(TAKES_BUFFERS uint at, Trade_20 v) { words4[at + 0u] = (v.First_0); words4[at + 1u] = (v.Second_1); words4[at + 2u] = bitsOf(v.FirstShare_2); words4[at + 3u] = bitsOf(v.SecondShare_3); }
FUNCTION void Share_23(TAKES_BUFFERS Sharing_0 s_1v, Span links_2v, Span areas_3v, Span from_4v, Span to_5v, Span trades_6v, uint start_7v, uint end_8v) {
uint i_9v = start_7v;
for (;;) {
if (!(i_9v < end_8v)) break;
uint t_10v = toUint(i_9v);
uint t_11v = toUint(i_9v);
Estimate_1 t_12v = read_3(BUFFERS from_4v.at + t_10v * 4u);
uint t_13v = to_5v.at + t_11v * 4u;
Estimate_1 own_14v = t_12v;
uint t_15v = t_13v;
bool t_16v = (own_14v.Variance_1 == (0.00000000e+00f));
if (t_16v) {
t_16v = (s_1v.Followers_4 == 0u);
}
if (t_16v) {
write_4(BUFFERS t_15v, own_14v);
i_9v = (i_9v + 1u);
continue;
}
uint t_17v = toUint(i_9v);
uint t_18v = toUint(((2u * s_1v.Axis_0) & 3u));
uint t_19v = Site_5((word0(BUFFERS links_2v.at + t_17v * 4u + t_18v * 1u)));
uint t_20v = toUint(i_9v);
uint t_21v = toUint((((2u * s_1v.Axis_0) + 1u) & 3u));
uint t_22v = Site_5((word0(BUFFERS links_2v.at + t_20v * 4u + t_21v * 1u)));
uint t_23v = t_19v;
uint t_24v = t_22v;
uint a_25v = t_23v;
uint b_26v = t_24v;
uint t_27v = toUint(a_25v);
uint t_28v = toUint(b_26v);
Estimate_1 t_29v = read_3(BUFFERS from_4v.at + t_27v * 4u);
Estimate_1 t_30v = read_3(BUFFERS from_4v.at + t_28v * 4u);
Estimate_1 first_31v = t_29v;
Estimate_1 second_32v = t_30v;
Vec_2 t_33v = Sub_7(first_31v.Light_0, own_14v.Light_0);
Vec_2 t_34v = Sub_7(second_32v.Light_0, own_14v.Light_0);
Vec_2 t_35v = t_33v;
Vec_2 t_36v = t_34v;
Vec_2 toFirst_37v = t_35v;
Vec_2 toSecond_38v = t_36v;
uint t_39v = toUint(a_25v);
uint t_40v = toUint(i_9v);
float t_41v = Smaller_8(fromBits(word1(BUFFERS areas_3v.at + t_39v * 1u)), fromBits(word1(BUFFERS areas_3v.at + t_40v * 1u)));
uint t_42v = toUint(b_26v);
uint t_43v = toUint(i_9v);
float t_44v = Smaller_8(fromBits(word1(BUFFERS areas_3v.at + t_42v * 1u)), fromBits(word1(BUFFERS areas_3v.at + t_43v * 1u)));
float t_45v = t_41v;
float t_46v = t_44v;
float firstArea_47v = t_45v;
float secondArea_48v = t_46v;
float t_49v = Dot_9(toFirst_37v, toFirst_37v);
float t_50v = noiseOf_10(own_14v.Variance_1, first_31v.Variance_1, s_1v.Lopsided_3);
float t_51v = fade_14(t_49v, (s_1v.Tolerance_1 * t_50v));
float firstShare_52v = (firstArea_47v * t_51v);
float t_53v = Dot_9(toSecond_38v, toSecond_38v);
float t_54v = noiseOf_10(own_14v.Variance_1, second_32v.Variance_1, s_1v.Lopsided_3);
float t_55v = fade_14(t_53v, (s_1v.Tolerance_1 * t_54v));
float secondShare_56v = (secondArea_48v * t_55v);
Vec_2 t_57v = Add_15(toFirst_37v, toSecond_38v);
Vec_2 bend_58v = t_57v;
float t_59v = Smaller_8(firstArea_47v, secondArea_48v);
float t_60v = Dot_9(bend_58v, bend_58v);
float t_61v = fade_14(t_60v, (((2.00000000e+00f) * s_1v.Tolerance_1) * own_14v.Variance_1));
float even_62v = (t_59v * t_61v);
uint t_63v = toUint(i_9v);
float quarter_64v = ((2.50000000e-01f) / fromBits(word1(BUFFERS areas_3v.at + t_63v * 1u)));
float t_65v = Larger_11(firstShare_52v, even_62v);
float t_66v = Larger_11(secondShare_56v, even_62v);
float t_67v = (t_65v * quarter_64v);
float t_68v = (t_66v * quarter_64v);
firstShare_52v = t_67v;
secondShare_56v = t_68v;
float ownShare_69v = (((1.00000000e+00f) - firstShare_52v) - secondShare_56v);
Vec_2 t_70v = AddScaled_16(own_14v.Light_0, toFirst_37v, firstShare_52v);
Vec_2 t_71v = t_70v;
Vec_2 t_72v = AddScaled_16(t_71v, toSecond_38v, secondShare_56v);
write_17(BUFFERS t_15v + 0u, t_72v);
float t_73v = carried_18(ownShare_69v, s_1v.Likeness_2);
float t_74v = carried_18(firstShare_52v, s_1v.Likeness_2);
float t_75v = carried_18(secondShare_56v, s_1v.Likeness_2);
float t_76v = Smaller_8(own_14v.Variance_1, (((own_14v.Variance_1 * t_73v) + (first_31v.Variance_1 * t_74v)) + (second_32v.Variance_1 * t_75v)));
write_19(BUFFERS t_15v + 3u, t_76v);
if ((s_1v.Followers_4 > 0u)) {
uint t_77v = toUint((i_9v - start_7v));
Trade_20 t_78v = zero_21();
t_78v.First_0 = a_25v;
t_78v.Second_1 = b_26v;
t_78v.FirstShare_2 = firstShare_52v;
t_78v.SecondShare_3 = secondShare_56v;
write_22(BUFFERS trades_6v.at + t_77v * 4u, t_78v);
}
i_9v = (i_9v + 1u);
}
}
FUNCTION void FilterShare_24(TAKES_BUFFERS uint site_1v, Sharing_0 s_2v, Span links_3v, Span areas_4v, Span from_5v, Span to_6v, Span trades_7v) {
uint t_8v = toUint(site_1v);
Share_23(BUFFERS s_2v, links_3v, areas_4v, from_5v, to_6v, spanOf(trades_7v.at + t_8v * 4u, trades_7v.count - t_8v), site_1v, (site_1v + 1u));
}

__kernel void run(TAKES_BUFFERS uint number0, uint number1, uint number2, uint number3, uint number4, uint number5, uint number6, uint number7, uint number8, uint number9, uint number10, uint number11, uint number12, uint number13, uint number14, uint number15, uint number16) {
uint id = number0 + (uint)get_global_id(0);
if (id >= number1) return;
Sharing_0 given_1;
given_1.Axis_0 = (number2);
given_1.Tolerance_1 = fromBits(number3);
given_1.Likeness_2 = fromBits(number4);
given_1.Lopsided_3 = fromBits(number5);
given_1.Followers_4 = (number6);
FilterShare_24(BUFFERS id, given_1, spanOf(number7, number8), spanOf(number9, number10), spanOf(number11, number12), spanOf(number13, number14), spanOf(number15, number16));
}
