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
#define quad3(at) MAKE(Quad) word3(at), word3(at + 1u), word3(at + 2u), word3(at + 3u) END
#endif
#ifndef word4
#define word4(at) words4[at]
#define quad4(at) MAKE(Quad) word4(at), word4(at + 1u), word4(at + 2u), word4(at + 3u) END
#endif
struct Sharing_0 { uint Axis_0f; float Tolerance_1f; float Likeness_2f; float Lopsided_3f; uint Followers_4f; }; NAME_TYPE(Sharing_0)
struct Vec_1 { float X_0f; float Y_1f; float Z_2f; }; NAME_TYPE(Vec_1)
struct Estimate_2 { Vec_1 Light_0f; float Variance_1f; }; NAME_TYPE(Estimate_2)
FUNCTION Estimate_2 read_3(TAKES_BUFFERS uint at) { Estimate_2 v; Quad q; q = quad2(at + 0u); v.Light_0f.X_0f = fromBits(q.x); v.Light_0f.Y_1f = fromBits(q.y); v.Light_0f.Z_2f = fromBits(q.z); v.Variance_1f = fromBits(q.w); return v; }
FUNCTION void write_4(TAKES_BUFFERS uint at, Estimate_2 v) { words3[at + 0u] = bitsOf(v.Light_0f.X_0f); words3[at + 1u] = bitsOf(v.Light_0f.Y_1f); words3[at + 2u] = bitsOf(v.Light_0f.Z_2f); words3[at + 3u] = bitsOf(v.Variance_1f); }
FUNCTION uint Site_5(uint l_1v) {
return (l_1v >> 2);
}
FUNCTION Vec_1 Sub_6(Vec_1 a_1v, Vec_1 b_2v) {
return (MAKE(Vec_1) (a_1v.X_0f - b_2v.X_0f), (a_1v.Y_1f - b_2v.Y_1f), (a_1v.Z_2f - b_2v.Z_2f) END);
}
FUNCTION float Smaller_7(float a_1v, float b_2v) {
uint t_3v = bitsOf(a_1v);
uint t_4v = bitsOf(b_2v);
int t_5v = min(toInt(t_3v), toInt(t_4v));
float t_6v = fromBits(toUint(t_5v));
return t_6v;
}
FUNCTION float Dot_8(Vec_1 a_1v, Vec_1 b_2v) {
return (((a_1v.X_0f * b_2v.X_0f) + (a_1v.Y_1f * b_2v.Y_1f)) + (a_1v.Z_2f * b_2v.Z_2f));
}
FUNCTION float noiseOf_9(float a_1v, float b_2v, float lopsided_3v) {
float t_4v = Smaller_7(a_1v, b_2v);
float t_5v = Smaller_7((a_1v + b_2v), (lopsided_3v * t_4v));
return t_5v;
}
FUNCTION float Larger_10(float a_1v, float b_2v) {
uint t_3v = bitsOf(a_1v);
uint t_4v = bitsOf(b_2v);
int t_5v = max(toInt(t_3v), toInt(t_4v));
float t_6v = fromBits(toUint(t_5v));
return t_6v;
}
FUNCTION float positive_11(float x_1v) {
float t_2v = Larger_10(x_1v, (0.00000000e+00f));
return t_2v;
}
FUNCTION float saturate_12(float x_1v) {
float t_2v = positive_11(x_1v);
float t_3v = Smaller_7(t_2v, (1.00000000e+00f));
return t_3v;
}
FUNCTION float fade_13(float square_1v, float limit_2v) {
float t_3v = saturate_12(((1.14999998e+00f) - (((1.14999998e+00f) * square_1v) / (limit_2v + (1.00000004e-36f)))));
float left_4v = t_3v;
return (left_4v * left_4v);
}
FUNCTION Vec_1 Add_14(Vec_1 a_1v, Vec_1 b_2v) {
return (MAKE(Vec_1) (a_1v.X_0f + b_2v.X_0f), (a_1v.Y_1f + b_2v.Y_1f), (a_1v.Z_2f + b_2v.Z_2f) END);
}
FUNCTION Vec_1 AddScaled_15(Vec_1 a_1v, Vec_1 b_2v, float s_3v) {
return (MAKE(Vec_1) (a_1v.X_0f + (b_2v.X_0f * s_3v)), (a_1v.Y_1f + (b_2v.Y_1f * s_3v)), (a_1v.Z_2f + (b_2v.Z_2f * s_3v)) END);
}
FUNCTION void write_16(TAKES_BUFFERS uint at, Vec_1 v) { words3[at + 0u] = bitsOf(v.X_0f); words3[at + 1u] = bitsOf(v.Y_1f); words3[at + 2u] = bitsOf(v.Z_2f); }
FUNCTION float carried_17(float share_1v, float likeness_2v) {
return (share_1v * (share_1v + (likeness_2v * ((1.00000000e+00f) - share_1v))));
}
FUNCTION void write_18(TAKES_BUFFERS uint at, float v) { words3[at + 0u] = bitsOf(v); }
struct Trade_19 { uint First_0f; uint Second_1f; float FirstShare_2f; float SecondShare_3f; }; NAME_TYPE(Trade_19)
FUNCTION void write_20(TAKES_BUFFERS uint at, Trade_19 v) { words4[at + 0u] = (v.First_0f); words4[at + 1u] = (v.Second_1f); words4[at + 2u] = bitsOf(v.FirstShare_2f); words4[at + 3u] = bitsOf(v.SecondShare_3f); }
FUNCTION void Share_21(TAKES_BUFFERS Sharing_0 s_1v, Span links_2v, Span areas_3v, Span from_4v, Span to_5v, Span trades_6v, uint start_7v, uint end_8v) {
uint i_9v = start_7v;
for (;;) {
if (!(i_9v < end_8v)) break;
Estimate_2 t_10v = read_3(BUFFERS from_4v.at + toUint(i_9v) * 4u);
uint t_11v = to_5v.at + toUint(i_9v) * 4u;
Estimate_2 own_12v = t_10v;
uint t_13v = t_11v;
bool t_14v = (own_12v.Variance_1f == (0.00000000e+00f));
if (t_14v) {
t_14v = (s_1v.Followers_4f == 0u);
}
if (t_14v) {
write_4(BUFFERS t_13v, own_12v);
i_9v = (i_9v + 1u);
continue;
}
uint t_15v = Site_5((word0(links_2v.at + toUint(i_9v) * 4u + toUint(((2u * s_1v.Axis_0f) & 3u)) * 1u)));
uint t_16v = Site_5((word0(links_2v.at + toUint(i_9v) * 4u + toUint((((2u * s_1v.Axis_0f) + 1u) & 3u)) * 1u)));
uint t_17v = t_15v;
uint t_18v = t_16v;
uint a_19v = t_17v;
uint b_20v = t_18v;
Estimate_2 t_21v = read_3(BUFFERS from_4v.at + toUint(a_19v) * 4u);
Estimate_2 t_22v = read_3(BUFFERS from_4v.at + toUint(b_20v) * 4u);
Estimate_2 first_23v = t_21v;
Estimate_2 second_24v = t_22v;
Vec_1 t_25v = Sub_6(first_23v.Light_0f, own_12v.Light_0f);
Vec_1 t_26v = Sub_6(second_24v.Light_0f, own_12v.Light_0f);
Vec_1 t_27v = t_25v;
Vec_1 t_28v = t_26v;
Vec_1 toFirst_29v = t_27v;
Vec_1 toSecond_30v = t_28v;
float t_31v = Smaller_7(fromBits(word1(areas_3v.at + toUint(a_19v) * 1u)), fromBits(word1(areas_3v.at + toUint(i_9v) * 1u)));
float t_32v = Smaller_7(fromBits(word1(areas_3v.at + toUint(b_20v) * 1u)), fromBits(word1(areas_3v.at + toUint(i_9v) * 1u)));
float t_33v = t_31v;
float t_34v = t_32v;
float firstArea_35v = t_33v;
float secondArea_36v = t_34v;
float t_37v = Dot_8(toFirst_29v, toFirst_29v);
float t_38v = noiseOf_9(own_12v.Variance_1f, first_23v.Variance_1f, s_1v.Lopsided_3f);
float t_39v = fade_13(t_37v, (s_1v.Tolerance_1f * t_38v));
float firstShare_40v = (firstArea_35v * t_39v);
float t_41v = Dot_8(toSecond_30v, toSecond_30v);
float t_42v = noiseOf_9(own_12v.Variance_1f, second_24v.Variance_1f, s_1v.Lopsided_3f);
float t_43v = fade_13(t_41v, (s_1v.Tolerance_1f * t_42v));
float secondShare_44v = (secondArea_36v * t_43v);
Vec_1 t_45v = Add_14(toFirst_29v, toSecond_30v);
Vec_1 bend_46v = t_45v;
float t_47v = Smaller_7(firstArea_35v, secondArea_36v);
float t_48v = Dot_8(bend_46v, bend_46v);
float t_49v = fade_13(t_48v, (((2.00000000e+00f) * s_1v.Tolerance_1f) * own_12v.Variance_1f));
float even_50v = (t_47v * t_49v);
float quarter_51v = ((2.50000000e-01f) / fromBits(word1(areas_3v.at + toUint(i_9v) * 1u)));
float t_52v = Larger_10(firstShare_40v, even_50v);
float t_53v = Larger_10(secondShare_44v, even_50v);
float t_54v = (t_52v * quarter_51v);
float t_55v = (t_53v * quarter_51v);
firstShare_40v = t_54v;
secondShare_44v = t_55v;
float ownShare_56v = (((1.00000000e+00f) - firstShare_40v) - secondShare_44v);
Vec_1 t_57v = AddScaled_15(own_12v.Light_0f, toFirst_29v, firstShare_40v);
Vec_1 t_58v = AddScaled_15(t_57v, toSecond_30v, secondShare_44v);
write_16(BUFFERS t_13v + 0u, t_58v);
float t_59v = carried_17(ownShare_56v, s_1v.Likeness_2f);
float t_60v = carried_17(firstShare_40v, s_1v.Likeness_2f);
float t_61v = carried_17(secondShare_44v, s_1v.Likeness_2f);
float t_62v = Smaller_7(own_12v.Variance_1f, (((own_12v.Variance_1f * t_59v) + (first_23v.Variance_1f * t_60v)) + (second_24v.Variance_1f * t_61v)));
write_18(BUFFERS t_13v + 3u, t_62v);
if ((s_1v.Followers_4f > 0u)) {
write_20(BUFFERS trades_6v.at + toUint((i_9v - start_7v)) * 4u, (MAKE(Trade_19) a_19v, b_20v, firstShare_40v, secondShare_44v END));
}
i_9v = (i_9v + 1u);
}
}
FUNCTION void FilterShare_22(TAKES_BUFFERS uint site_1v, Sharing_0 s_2v, Span links_3v, Span areas_4v, Span from_5v, Span to_6v, Span trades_7v) {
Span t_8v = spanOf(trades_7v.at + toUint(site_1v) * 4u, trades_7v.count - toUint(site_1v));
Share_21(BUFFERS s_2v, links_3v, areas_4v, from_5v, to_6v, t_8v, site_1v, (site_1v + 1u));
}

__kernel void run(TAKES_BUFFERS uint number0, uint number1, uint number2, uint number3, uint number4, uint number5, uint number6, uint number7, uint number8, uint number9, uint number10, uint number11, uint number12, uint number13, uint number14, uint number15, uint number16) {
uint id = number0 + (uint)get_global_id(0);
if (id >= number1) return;
Sharing_0 s_1v;
s_1v.Axis_0f = (number2);
s_1v.Tolerance_1f = fromBits(number3);
s_1v.Likeness_2f = fromBits(number4);
s_1v.Lopsided_3f = fromBits(number5);
s_1v.Followers_4f = (number6);
FilterShare_22(BUFFERS id, s_1v, spanOf(number7, number8), spanOf(number9, number10), spanOf(number11, number12), spanOf(number13, number14), spanOf(number15, number16));
}
