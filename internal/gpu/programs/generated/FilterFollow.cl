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
struct Trade_0 { uint First_0; uint Second_1; float FirstShare_2; float SecondShare_3; }; NAME_TYPE(Trade_0)
FUNCTION Trade_0 read_1(TAKES_BUFFERS uint at) { Trade_0 v; Quad q; q = quad0(BUFFERS at + 0u); v.First_0 = (q.x); v.Second_1 = (q.y); v.FirstShare_2 = fromBits(q.z); v.SecondShare_3 = fromBits(q.w); return v; }
FUNCTION bool IsEmpty_2(Trade_0 t_1v) {
return ((t_1v.FirstShare_2 + t_1v.SecondShare_3) == (0.00000000e+00f));
}
FUNCTION void write_3(TAKES_BUFFERS uint at, float v) { words2[at + 0u] = bitsOf(v); }
FUNCTION void Follow_4(TAKES_BUFFERS Trade_0 t_1v, Span results_2v, Span own_3v, Span first_4v, Span second_5v) {
uint t_6v = toUint(toInt(results_2v.count));
uint t_7v = toUint(toInt(results_2v.count));
uint t_8v = toUint(toInt(results_2v.count));
Span t_9v = spanOf(own_3v.at + 0u * 1u, t_6v - 0u);
Span t_10v = spanOf(first_4v.at + 0u * 1u, t_7v - 0u);
Span t_11v = spanOf(second_5v.at + 0u * 1u, t_8v - 0u);
Span t_12v = t_9v;
Span t_13v = t_10v;
Span t_14v = t_11v;
float ownShare_15v = (((1.00000000e+00f) - t_1v.FirstShare_2) - t_1v.SecondShare_3);
Span t_17v = results_2v;
for (int i_16v = 0; i_16v < toInt(t_17v.count); i_16v++) {
int k_18v = i_16v;
uint t_19v = toUint(k_18v);
uint t_20v = toUint(k_18v);
uint t_21v = toUint(k_18v);
uint t_22v = toUint(k_18v);
write_3(BUFFERS results_2v.at + t_19v * 1u, (((fromBits(word1(BUFFERS t_12v.at + t_20v * 1u)) * ownShare_15v) + (fromBits(word1(BUFFERS t_13v.at + t_21v * 1u)) * t_1v.FirstShare_2)) + (fromBits(word1(BUFFERS t_14v.at + t_22v * 1u)) * t_1v.SecondShare_3)));
}
}
FUNCTION void FilterFollow_5(TAKES_BUFFERS uint at_1v, uint width_2v, Span trades_3v, Span from_4v, Span to_5v) {
uint t_6v = toUint((at_1v / width_2v));
Trade_0 t_7v = read_1(BUFFERS trades_3v.at + t_6v * 4u);
uint t_8v = (at_1v % width_2v);
Trade_0 t_9v = t_7v;
uint column_10v = t_8v;
bool t_11v = IsEmpty_2(t_9v);
if (t_11v) {
uint t_12v = toUint(at_1v);
uint t_13v = toUint(at_1v);
write_3(BUFFERS to_5v.at + t_12v * 1u, fromBits(word1(BUFFERS from_4v.at + t_13v * 1u)));
} else {
uint t_14v = toUint(at_1v);
uint t_15v = toUint((at_1v + 1u));
uint t_16v = toUint(at_1v);
uint t_17v = toUint(((t_9v.First_0 * width_2v) + column_10v));
uint t_18v = toUint(((t_9v.Second_1 * width_2v) + column_10v));
Follow_4(BUFFERS t_9v, spanOf(to_5v.at + t_14v * 1u, t_15v - t_14v), spanOf(from_4v.at + t_16v * 1u, from_4v.count - t_16v), spanOf(from_4v.at + t_17v * 1u, from_4v.count - t_17v), spanOf(from_4v.at + t_18v * 1u, from_4v.count - t_18v));
}
}

__kernel void run(TAKES_BUFFERS uint number0, uint number1, uint number2, uint number3, uint number4, uint number5, uint number6, uint number7, uint number8) {
uint id = number0 + (uint)get_global_id(0);
if (id >= number1) return;
uint given_1;
given_1 = (number2);
FilterFollow_5(BUFFERS id, given_1, spanOf(number3, number4), spanOf(number5, number6), spanOf(number7, number8));
}
