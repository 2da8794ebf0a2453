// Code generated from the kernel's Go. DO NOT EDIT.
#define FEATURES CONSTANT0
#define BANK_BITS CONSTANT1
#define BANKS CONSTANT2
#define BANKED (BANKS > 1)
#ifndef TAKES_BANKS
#define TAKES_BANKS
#define MORE_BANKS
#endif
#define TAKES_BUFFERS __global const uint* restrict words0, __global uint* restrict words1, TAKES_BANKS
#define BUFFERS words0, words1, MORE_BANKS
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
#define quad1(at) MAKE(Quad) word1(at), word1(at + 1u), word1(at + 2u), word1(at + 3u) END
#endif
FUNCTION uint Site_0(uint l_1v) {
return (l_1v >> 2);
}
FUNCTION uint Way_1(uint l_1v) {
return (l_1v & 3u);
}
FUNCTION void write_2(TAKES_BUFFERS uint at, uint v) { words1[at + 0u] = (v); }
FUNCTION void DoubleLinks_3(TAKES_BUFFERS Span links_1v, Span longer_2v, uint start_3v, uint end_4v) {
uint i_5v = start_3v;
for (;;) {
if (!(i_5v < end_4v)) break;
uint t_6v = links_1v.at + toUint(i_5v) * 4u;
uint t_7v = longer_2v.at + toUint(i_5v) * 4u;
uint t_8v = t_6v;
uint t_9v = t_7v;
int t_11v = 4;
UNROLL for (int i_10v = 0; i_10v < 4; i_10v++) {
int way_12v = i_10v;
uint t_13v = Site_0((word0(t_8v + toUint(way_12v) * 1u)));
uint t_14v = Way_1((word0(t_8v + toUint(way_12v) * 1u)));
write_2(BUFFERS t_9v + toUint(way_12v) * 1u, (word0(links_1v.at + toUint(t_13v) * 4u + toUint(t_14v) * 1u)));
}
i_5v = (i_5v + 1u);
}
}
FUNCTION void FilterDouble_4(TAKES_BUFFERS uint site_1v, Span links_2v, Span longer_3v) {
DoubleLinks_3(BUFFERS links_2v, longer_3v, site_1v, (site_1v + 1u));
}

__kernel void run(TAKES_BUFFERS uint number0, uint number1, uint number2, uint number3, uint number4, uint number5) {
uint id = number0 + (uint)get_global_id(0);
if (id >= number1) return;
FilterDouble_4(BUFFERS id, spanOf(number2, number3), spanOf(number4, number5));
}
