// Times Embree on the rays that bench/ recorded: rival INPUT OUTPUT REPEATS.
// The input is three counts, then the triangles, the closest-hit rays and the shadow rays. The output is one
// distance for each ray, infinite for a miss. It prints the version, then the seconds of the build and of the
// best pass over each kind of ray.
#if __has_include(<embree4/rtcore.h>)
#include <embree4/rtcore.h>
#define INTERSECT(scene, query) rtcIntersect1(scene, query, NULL)
#define OCCLUDED(scene, ray) rtcOccluded1(scene, ray, NULL)
#else
#include <embree3/rtcore.h>
static struct RTCIntersectContext context;
#define INTERSECT(scene, query) rtcIntersect1(scene, &context, query)
#define OCCLUDED(scene, ray) rtcOccluded1(scene, &context, ray)
#endif
#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

typedef struct { float origin[3], near, direction[3], far; uint32_t from; } Ray;

static double now(void) {
  struct timespec t;
  clock_gettime(CLOCK_MONOTONIC, &t);
  return t.tv_sec + 1e-9 * t.tv_nsec;
}

static void *read_into(void *to, size_t size, size_t count, FILE *file) {
  if (fread(to, size, count, file) != count) {
    fprintf(stderr, "the input is cut short\n");
    exit(1);
  }
  return to;
}

static double trace(RTCScene scene, const Ray *rays, size_t count, int shadows, float *distances) {
  double start = now();
  for (size_t i = 0; i < count; i++) {
    const Ray *r = &rays[i];
    struct RTCRayHit query;
    query.ray = (struct RTCRay){r->origin[0], r->origin[1], r->origin[2], r->near, r->direction[0], r->direction[1],
                                r->direction[2], 0, r->far, ~0u, 0, 0};
    query.hit.geomID = RTC_INVALID_GEOMETRY_ID;
    if (shadows) {
      OCCLUDED(scene, &query.ray);
      distances[i] = query.ray.tfar < 0 ? 0 : INFINITY;
    } else {
      INTERSECT(scene, &query);
      distances[i] = query.hit.geomID == RTC_INVALID_GEOMETRY_ID ? INFINITY : query.ray.tfar;
    }
  }
  return now() - start;
}

int main(int argc, char **argv) {
  FILE *input, *output;
  if (argc != 4 || !(input = fopen(argv[1], "rb")) || !(output = fopen(argv[2], "wb"))) return 2;
  uint32_t counts[3];
  read_into(counts, sizeof counts, 1, input);

  RTCDevice device = rtcNewDevice("threads=1");
  RTCScene scene = rtcNewScene(device);
  rtcSetSceneBuildQuality(scene, RTC_BUILD_QUALITY_HIGH);
  RTCGeometry mesh = rtcNewGeometry(device, RTC_GEOMETRY_TYPE_TRIANGLE);
  rtcSetGeometryBuildQuality(mesh, RTC_BUILD_QUALITY_HIGH);
  size_t corners = 3 * (size_t)counts[0];
  read_into(rtcSetNewGeometryBuffer(mesh, RTC_BUFFER_TYPE_VERTEX, 0, RTC_FORMAT_FLOAT3, 12, corners), 12, corners, input);
  uint32_t *indices = rtcSetNewGeometryBuffer(mesh, RTC_BUFFER_TYPE_INDEX, 0, RTC_FORMAT_UINT3, 12, counts[0]);
  for (size_t i = 0; i < corners; i++) indices[i] = i;
  double start = now();
  rtcCommitGeometry(mesh);
  rtcAttachGeometry(scene, mesh);
  rtcCommitScene(scene);
  printf("%s %f", RTC_VERSION_STRING, now() - start);
#if RTC_VERSION_MAJOR < 4
  rtcInitIntersectContext(&context);
#endif

  for (int shadows = 0; shadows < 2; shadows++) {
    size_t count = counts[1 + shadows];
    Ray *rays = read_into(calloc(count + 1, sizeof(Ray)), sizeof(Ray), count, input);
    float *distances = calloc(count + 1, sizeof(float));
    double best = INFINITY;
    for (int pass = 0; pass < atoi(argv[3]); pass++) best = fmin(best, trace(scene, rays, count, shadows, distances));
    printf(" %f", best);
    fwrite(distances, sizeof(float), count, output);
  }
  printf("\n");
  return fclose(output) != 0;
}
