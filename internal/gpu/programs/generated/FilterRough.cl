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
#define quad2(at) MAKE(Quad) word2(at), word2(at + 1u), word2(at + 2u), word2(at + 3u) END
#endif
struct Vec_0 { float X_0f; float Y_1f; float Z_2f; }; NAME_TYPE(Vec_0)
struct Estimate_1 { Vec_0 Light_0f; float Variance_1f; }; NAME_TYPE(Estimate_1)
FUNCTION Estimate_1 read_2(TAKES_BUFFERS uint at) { Estimate_1 v; Quad q; q = quad1(at + 0u); v.Light_0f.X_0f = fromBits(q.x); v.Light_0f.Y_1f = fromBits(q.y); v.Light_0f.Z_2f = fromBits(q.z); v.Variance_1f = fromBits(q.w); return v; }
FUNCTION uint Site_3(uint l_1v) {
return (l_1v >> 2);
}
FUNCTION Vec_0 Sub_4(Vec_0 a_1v, Vec_0 b_2v) {
return (MAKE(Vec_0) (a_1v.X_0f - b_2v.X_0f), (a_1v.Y_1f - b_2v.Y_1f), (a_1v.Z_2f - b_2v.Z_2f) END);
}
FUNCTION Vec_0 Add_5(Vec_0 a_1v, Vec_0 b_2v) {
return (MAKE(Vec_0) (a_1v.X_0f + b_2v.X_0f), (a_1v.Y_1f + b_2v.Y_1f), (a_1v.Z_2f + b_2v.Z_2f) END);
}
struct Variances_6 { float Sampled_0f; float Strayed_1f; }; NAME_TYPE(Variances_6)
FUNCTION float Dot_7(Vec_0 a_1v, Vec_0 b_2v) {
return (((a_1v.X_0f * b_2v.X_0f) + (a_1v.Y_1f * b_2v.Y_1f)) + (a_1v.Z_2f * b_2v.Z_2f));
}
FUNCTION float Smaller_8(float a_1v, float b_2v) {
uint t_3v = bitsOf(a_1v);
uint t_4v = bitsOf(b_2v);
int t_5v = min(toInt(t_3v), toInt(t_4v));
float t_6v = fromBits(toUint(t_5v));
return t_6v;
}
FUNCTION void write_9(TAKES_BUFFERS uint at, Variances_6 v) { words2[at + 0u] = bitsOf(v.Sampled_0f); words2[at + 1u] = bitsOf(v.Strayed_1f); }
FUNCTION void RoughVariances_10(TAKES_BUFFERS Span links_1v, Span estimates_2v, Span rough_3v, uint start_4v, uint end_5v) {
uint i_6v = start_4v;
for (;;) {
if (!(i_6v < end_5v)) break;
Vec_0 total_7v = (MAKE(Vec_0) (0.00000000e+00f), (0.00000000e+00f), (0.00000000e+00f) END);
int others_8v = 0;
Estimate_1 t_9v = read_2(BUFFERS estimates_2v.at + toUint(i_6v) * 4u);
uint t_10v = links_1v.at + toUint(i_6v) * 4u;
Estimate_1 own_11v = t_9v;
uint t_12v = t_10v;
int t_14v = 4;
UNROLL for (int i_13v = 0; i_13v < 4; i_13v++) {
int way_15v = i_13v;
uint t_16v = Site_3((word0(t_12v + toUint(way_15v) * 1u)));
Estimate_1 other_17v = read_2(BUFFERS estimates_2v.at + toUint(t_16v) * 4u);
Vec_0 t_18v = Sub_4(other_17v.Light_0f, own_11v.Light_0f);
Vec_0 t_19v = Add_5(total_7v, t_18v);
total_7v = t_19v;
uint t_20v = Site_3((word0(t_12v + toUint(way_15v) * 1u)));
if ((t_20v != i_6v)) {
others_8v = toInt((toUint(others_8v) + toUint(1)));
}
}
float t_21v = Dot_7(total_7v, total_7v);
float t_22v = Smaller_8((t_21v / (toFloat(toInt((toUint(others_8v) * toUint(toInt((toUint(others_8v) + toUint(1))))))) + (9.99999972e-10f))), (1.00000003e+32f));
write_9(BUFFERS rough_3v.at + toUint(i_6v) * 2u, (MAKE(Variances_6) own_11v.Variance_1f, t_22v END));
i_6v = (i_6v + 1u);
}
}
FUNCTION void FilterRough_11(TAKES_BUFFERS uint site_1v, Span links_2v, Span estimates_3v, Span rough_4v) {
RoughVariances_10(BUFFERS links_2v, estimates_3v, rough_4v, site_1v, (site_1v + 1u));
}

__kernel void run(TAKES_BUFFERS uint number0, uint number1, uint number2, uint number3, uint number4, uint number5, uint number6, uint number7) {
uint id = number0 + (uint)get_global_id(0);
if (id >= number1) return;
FilterRough_11(BUFFERS id, spanOf(number2, number3), spanOf(number4, number5), spanOf(number6, number7));
}
