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
struct Trade_0 { uint First_0f; uint Second_1f; float FirstShare_2f; float SecondShare_3f; }; NAME_TYPE(Trade_0)
FUNCTION Trade_0 read_1(TAKES_BUFFERS uint at) { Trade_0 v; Quad q; q = quad0(at + 0u); v.First_0f = (q.x); v.Second_1f = (q.y); v.FirstShare_2f = fromBits(q.z); v.SecondShare_3f = fromBits(q.w); return v; }
FUNCTION bool IsEmpty_2(Trade_0 t_1v) {
return ((t_1v.FirstShare_2f + t_1v.SecondShare_3f) == (0.00000000e+00f));
}
FUNCTION void write_3(TAKES_BUFFERS uint at, float v) { words2[at + 0u] = bitsOf(v); }
FUNCTION void Follow_4(TAKES_BUFFERS Trade_0 t_1v, Span results_2v, Span own_3v, Span first_4v, Span second_5v) {
Span t_6v = spanOf(own_3v.at + 0u * 1u, toUint(toInt(results_2v.count)) - 0u);
Span t_7v = spanOf(first_4v.at + 0u * 1u, toUint(toInt(results_2v.count)) - 0u);
Span t_8v = spanOf(second_5v.at + 0u * 1u, toUint(toInt(results_2v.count)) - 0u);
Span t_9v = t_6v;
Span t_10v = t_7v;
Span t_11v = t_8v;
Span t_12v = t_9v;
Span t_13v = t_10v;
Span t_14v = t_11v;
float ownShare_15v = (((1.00000000e+00f) - t_1v.FirstShare_2f) - t_1v.SecondShare_3f);
Span t_17v = results_2v;
for (int i_16v = 0; i_16v < toInt(t_17v.count); i_16v++) {
int k_18v = i_16v;
write_3(BUFFERS results_2v.at + toUint(k_18v) * 1u, (((fromBits(word1(t_12v.at + toUint(k_18v) * 1u)) * ownShare_15v) + (fromBits(word1(t_13v.at + toUint(k_18v) * 1u)) * t_1v.FirstShare_2f)) + (fromBits(word1(t_14v.at + toUint(k_18v) * 1u)) * t_1v.SecondShare_3f)));
}
}
FUNCTION void FilterFollow_5(TAKES_BUFFERS uint at_1v, uint width_2v, Span trades_3v, Span from_4v, Span to_5v) {
Trade_0 t_6v = read_1(BUFFERS trades_3v.at + toUint((at_1v / width_2v)) * 4u);
uint t_7v = (at_1v % width_2v);
Trade_0 t_8v = t_6v;
uint column_9v = t_7v;
bool t_10v = IsEmpty_2(t_8v);
if (t_10v) {
write_3(BUFFERS to_5v.at + toUint(at_1v) * 1u, fromBits(word1(from_4v.at + toUint(at_1v) * 1u)));
} else {
Span t_11v = spanOf(to_5v.at + toUint(at_1v) * 1u, toUint((at_1v + 1u)) - toUint(at_1v));
Span t_12v = spanOf(from_4v.at + toUint(at_1v) * 1u, from_4v.count - toUint(at_1v));
Span t_13v = spanOf(from_4v.at + toUint(((t_8v.First_0f * width_2v) + column_9v)) * 1u, from_4v.count - toUint(((t_8v.First_0f * width_2v) + column_9v)));
Span t_14v = spanOf(from_4v.at + toUint(((t_8v.Second_1f * width_2v) + column_9v)) * 1u, from_4v.count - toUint(((t_8v.Second_1f * width_2v) + column_9v)));
Follow_4(BUFFERS t_8v, t_11v, t_12v, t_13v, t_14v);
}
}

__kernel void run(TAKES_BUFFERS uint number0, uint number1, uint number2, uint number3, uint number4, uint number5, uint number6, uint number7, uint number8) {
uint id = number0 + (uint)get_global_id(0);
if (id >= number1) return;
uint width_1v;
width_1v = (number2);
FilterFollow_5(BUFFERS id, width_1v, spanOf(number3, number4), spanOf(number5, number6), spanOf(number7, number8));
}
