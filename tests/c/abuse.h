// What abuse.c, arguments.c and the calls that tests/abi/calls.py writes have in common.
#ifndef ABUSE_H
#define ABUSE_H

#include "terrace.h"

#include <stdbool.h>

enum { MOST_PARAMETERS = 12, MOST_IDS = 64 };

// One function of the header, called with arguments drawn from those below.
typedef struct {
    const char *name;
    TerraceStatus (*call)(void);
    bool may_change_world;
    const char *parameters[MOST_PARAMETERS + 1];
} Function;

extern const Function functions[];
extern const int function_count, key_count;

// What the calls act on. `ids` begins with those that have names, and may hold removed ones.
typedef enum { THE_GRID, THE_MAP, THE_SENSOR, THE_HOLDER, THE_ACTOR, THE_BOX, ANY_BODY } Wanted;
typedef struct {
    TerraceWorld *world;
    const TerraceWorld *other;
    TerraceFileSet *files;
    const char *map_path, *rooms_path, *missing_path;
    const uint8_t *snapshot;
    size_t snapshot_size;
    TerraceId removed, ids[MOST_IDS];
    int id_count;
} Scene;

extern Scene scene;

// Which arguments of a call are hostile. The others are ordinary, and depend only on the seed.
typedef struct {
    uint64_t seed;
    // A bit for each parameter.
    unsigned hostile;
    // Which of a parameter's hostile values it gets. All come up below VARIANTS.
    unsigned variant;
} Plan;
enum { VARIANTS = 20 };

uint32_t random_below(uint64_t *state, uint32_t limit);
void begin_call(Plan plan);
// The status that a hostile argument must give when all else is right, or TERRACE_OK if it may be accepted.
TerraceStatus refusal_due(void);
// Whether the call has left all the memory that it was lent as it was, but for a list's count.
bool buffers_untouched(bool count_may_change);
void keep_id(TerraceId id);

typedef enum { ONE, MANY } Amount;
typedef enum { REQUIRED, OPTIONAL } Need;
typedef void Filler(void *item, bool hostile);
Filler fill_input, fill_drive_state, fill_plan_options, fill_plan_step, fill_next, fill_slide_options, fill_cast;
Filler fill_vec, fill_box, fill_cells, fill_rect, fill_sprite, fill_float_vec, fill_point, fill_id,
    fill_shape, fill_space, fill_path_options, fill_follower, fill_move_options, fill_body_def, fill_setting,
    fill_search_options, fill_filter, fill_surface, fill_link, fill_distance, fill_actor;

// Each of these draws the next argument.
TerraceWorld *the_world(void);
const TerraceWorld *another_world(void);
TerraceWorld *a_spare_world(void);
TerraceFileSet *the_file_set(Need need);
TerraceFileSet *a_spare_file_set(void);
TerraceId an_id(Wanted wanted, Need need);
TerraceId any_number_as_id(void);
int64_t a_whole(int least, int most);
int64_t an_enum(int least, int most);
float a_float(void);
float a_cost(void);
float a_time(void);
void *an_input(size_t size, Amount amount, Need need, Filler *fill);
void *an_output(size_t size, Amount amount, Need need);
const uint8_t *some_bytes(void);
size_t the_count(void);
void *a_list(size_t size);
size_t the_capacity(void);
size_t *a_place_for_the_count(void);
const char *a_path(void);
const char *a_name(void);
const char *a_rules(void);

#endif
