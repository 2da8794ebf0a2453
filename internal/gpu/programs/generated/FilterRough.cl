// Code generated from the kernel's Go. DO NOT EDIT.
#define FEATURES CONSTANT0
#define BANK_BITS CONSTANT1
#define BANKS CONSTANT2
#define BANKED (BANKS > 1)
#ifndef TAKES_BANKS
#define TAKES_BANKS
#define MORE_BANKS
#endif
#define TAKES_BUFFERS __global const uint* restrict words0, __global const uint* restrict words1, __global uint* restrict words2, TAKES_BANKS
#define BUFFERS words0, words1, words2, MORE_BANKS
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
FUNCTION uint word2(TAKES_BUFFERS uint at) { return words2[at]; }
FUNCTION Quad quad2(TAKES_BUFFERS uint at) { Quad q; q.x = words2[at]; q.y = words2[at + 1u]; q.z = words2[at + 2u]; q.w = words2[at + 3u]; return q; }
struct Vec_0 { float X_0; float Y_1; float Z_2; }; NAME_TYPE(Vec_0)
FUNCTION Vec_0 zero_1(NOTHING) { Vec_0 v; v.X_0 = (0.00000000e+00f); v.Y_1 = (0.00000000e+00f); v.Z_2 = (0.00000000e+00f); return v; }
struct Estimate_2 { Vec_0 Light_0; float Variance_1; }; NAME_TYPE(Estimate_2)
FUNCTION Estimate_2 read_3(TAKES_BUFFERS uint at) { Estimate_2 v; Quad q; q = quad1(BUFFERS at + 0u); v.Light_0.X_0 = fromBits(q.x); v.Light_0.Y_1 = fromBits(q.y); v.Light_0.Z_2 = fromBits(q.z); v.Variance_1 = fromBits(q.w); return v; }
FUNCTION uint Site_4(uint l_1v) {
return (l_1v >> 2);
}
FUNCTION Vec_0 Sub_5(Vec_0 a_1v, Vec_0 b_2v) {
Vec_0 t_3v = zero_1();
t_3v.X_0 = (a_1v.X_0 - b_2v.X_0);
t_3v.Y_1 = (a_1v.Y_1 - b_2v.Y_1);
t_3v.Z_2 = (a_1v.Z_2 - b_2v.Z_2);
return t_3v;
}
FUNCTION Vec_0 Add_6(Vec_0 a_1v, Vec_0 b_2v) {
Vec_0 t_3v = zero_1();
t_3v.X_0 = (a_1v.X_0 + b_2v.X_0);
t_3v.Y_1 = (a_1v.Y_1 + b_2v.Y_1);
t_3v.Z_2 = (a_1v.Z_2 + b_2v.Z_2);
return t_3v;
}
struct Variances_7 { float Sampled_0; float Strayed_1; }; NAME_TYPE(Variances_7)
FUNCTION Variances_7 zero_8(NOTHING) { Variances_7 v; v.Sampled_0 = (0.00000000e+00f); v.Strayed_1 = (0.00000000e+00f); return v; }
FUNCTION float Dot_9(Vec_0 a_1v, Vec_0 b_2v) {
return (((a_1v.X_0 * b_2v.X_0) + (a_1v.Y_1 * b_2v.Y_1)) + (a_1v.Z_2 * b_2v.Z_2));
}
FUNCTION float Smaller_10(float a_1v, float b_2v) {
uint t_3v = bitsOf(a_1v);
uint t_4v = bitsOf(b_2v);
int t_5v = min(toInt(t_3v), toInt(t_4v));
float t_6v = fromBits(toUint(t_5v));
return t_6v;
}
FUNCTION void write_11(TAKES_BUFFERS uint at, Variances_7 v) { words2[at + 0u] = bitsOf(v.Sampled_0); words2[at + 1u] = bitsOf(v.Strayed_1); }
FUNCTION void RoughVariances_12(TAKES_BUFFERS Span links_1v, Span estimates_2v, Span rough_3v, uint start_4v, uint end_5v) {
uint i_6v = start_4v;
for (;;) {
if (!(i_6v < end_5v)) break;
Vec_0 total_7v = zero_1();
int others_8v = 0;
uint t_9v = toUint(i_6v);
uint t_10v = toUint(i_6v);
Estimate_2 t_11v = read_3(BUFFERS estimates_2v.at + t_9v * 4u);
uint t_12v = links_1v.at + t_10v * 4u;
Estimate_2 own_13v = t_11v;
uint t_14v = t_12v;
int t_16v = 4;
UNROLL for (int i_15v = 0; i_15v < 4; i_15v++) {
int way_17v = i_15v;
uint t_18v = toUint(way_17v);
uint t_19v = Site_4((word0(BUFFERS t_14v + t_18v * 1u)));
uint t_20v = toUint(t_19v);
Estimate_2 other_21v = read_3(BUFFERS estimates_2v.at + t_20v * 4u);
Vec_0 t_22v = Sub_5(other_21v.Light_0, own_13v.Light_0);
Vec_0 t_23v = Add_6(total_7v, t_22v);
total_7v = t_23v;
uint t_24v = toUint(way_17v);
uint t_25v = Site_4((word0(BUFFERS t_14v + t_24v * 1u)));
if ((t_25v != i_6v)) {
others_8v = toInt((toUint(others_8v) + toUint(1)));
}
}
uint t_26v = toUint(i_6v);
Variances_7 t_27v = zero_8();
float t_28v = Dot_9(total_7v, total_7v);
float t_29v = Smaller_10((t_28v / (toFloat(toInt((toUint(others_8v) * toUint(toInt((toUint(others_8v) + toUint(1))))))) + (9.99999972e-10f))), (1.00000003e+32f));
t_27v.Sampled_0 = own_13v.Variance_1;
t_27v.Strayed_1 = t_29v;
write_11(BUFFERS rough_3v.at + t_26v * 2u, t_27v);
i_6v = (i_6v + 1u);
}
}
FUNCTION void FilterRough_13(TAKES_BUFFERS uint site_1v, Span links_2v, Span estimates_3v, Span rough_4v) {
RoughVariances_12(BUFFERS links_2v, estimates_3v, rough_4v, site_1v, (site_1v + 1u));
}

__kernel void run(TAKES_BUFFERS uint number0, uint number1, uint number2, uint number3, uint number4, uint number5, uint number6, uint number7) {
uint id = number0 + (uint)get_global_id(0);
if (id >= number1) return;
FilterRough_13(BUFFERS id, spanOf(number2, number3), spanOf(number4, number5), spanOf(number6, number7));
}
