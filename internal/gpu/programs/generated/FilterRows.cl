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
struct Variances_0 { float Sampled_0f; float Strayed_1f; }; NAME_TYPE(Variances_0)
FUNCTION Variances_0 read_1(TAKES_BUFFERS uint at) { Variances_0 v; Quad q; v.Sampled_0f = fromBits(word1(at + 0u)); v.Strayed_1f = fromBits(word1(at + 1u)); return v; }
FUNCTION uint Site_2(uint l_1v) {
return (l_1v >> 2);
}
FUNCTION Variances_0 meanOfThree_3(Variances_0 a_1v, Variances_0 b_2v, Variances_0 c_3v) {
return (MAKE(Variances_0) (((a_1v.Sampled_0f + b_2v.Sampled_0f) + c_3v.Sampled_0f) * (3.33333343e-01f)), (((a_1v.Strayed_1f + b_2v.Strayed_1f) + c_3v.Strayed_1f) * (3.33333343e-01f)) END);
}
FUNCTION void write_4(TAKES_BUFFERS uint at, Variances_0 v) { words2[at + 0u] = bitsOf(v.Sampled_0f); words2[at + 1u] = bitsOf(v.Strayed_1f); }
FUNCTION void RowVariances_5(TAKES_BUFFERS Span links_1v, Span rough_2v, Span rows_3v, uint start_4v, uint end_5v) {
uint i_6v = start_4v;
for (;;) {
if (!(i_6v < end_5v)) break;
uint t_7v = Site_2((word0(links_1v.at + toUint(i_6v) * 4u + 0u * 1u)));
uint t_8v = Site_2((word0(links_1v.at + toUint(i_6v) * 4u + 1u * 1u)));
Variances_0 t_9v = meanOfThree_3(read_1(BUFFERS rough_2v.at + toUint(i_6v) * 2u), read_1(BUFFERS rough_2v.at + toUint(t_7v) * 2u), read_1(BUFFERS rough_2v.at + toUint(t_8v) * 2u));
write_4(BUFFERS rows_3v.at + toUint(i_6v) * 2u, t_9v);
i_6v = (i_6v + 1u);
}
}
FUNCTION void FilterRows_6(TAKES_BUFFERS uint site_1v, Span links_2v, Span rough_3v, Span rows_4v) {
RowVariances_5(BUFFERS links_2v, rough_3v, rows_4v, site_1v, (site_1v + 1u));
}

__kernel void run(TAKES_BUFFERS uint number0, uint number1, uint number2, uint number3, uint number4, uint number5, uint number6, uint number7) {
uint id = number0 + (uint)get_global_id(0);
if (id >= number1) return;
FilterRows_6(BUFFERS id, spanOf(number2, number3), spanOf(number4, number5), spanOf(number6, number7));
}
