/* The native side of the benchmark: the loops of Crowd.cs in C, on the same world and arrays. */
#define _POSIX_C_SOURCE 199309L
#include <time.h>

#include "terrace.h"

static void bounce(TerraceFloatVec *velocity, const TerraceMove *move) {
  if (move->flags & (TERRACE_BLOCKED_POS_X | TERRACE_BLOCKED_NEG_X)) velocity->x = -velocity->x;
  if (move->flags & (TERRACE_BLOCKED_POS_Y | TERRACE_BLOCKED_NEG_Y)) velocity->y = -velocity->y;
}

TerraceStatus tick_singly(TerraceWorld *w, const TerraceId *ids, TerraceFloatVec *velocities, int count) {
  for (int i = 0; i < count; i++) {
    TerraceMove move;
    TerraceStatus status = terrace_move(w, ids[i], velocities[i].x, velocities[i].y, 0, &move);
    if (status != TERRACE_OK) return status;
    bounce(&velocities[i], &move);
  }
  return TERRACE_OK;
}

TerraceStatus tick_batched(TerraceWorld *w, const TerraceId *ids, TerraceFloatVec *velocities, int count,
                           TerraceMove *moves) {
  TerraceStatus status = terrace_move_many(w, ids, velocities, (size_t)count, moves);
  for (int i = 0; i < count; i++) bounce(&velocities[i], &moves[i]);
  return status;
}

int64_t thread_nanoseconds(void) {
  struct timespec now;
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
  return (int64_t)now.tv_sec * 1000000000 + now.tv_nsec;
}
