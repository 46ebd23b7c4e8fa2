// The character controller and its plans, through the header.

#include "check.h"

#include <math.h>

#define TICK (1.0f / 60)

static TerraceDrive drive(TerraceWorld *w, TerraceId id, float x, uint32_t buttons) {
    TerraceDrive tick;
    OK(terrace_drive(w, id, &(TerraceInput){.x = x, .buttons = buttons}, TICK, &tick));
    return tick;
}

static void a_jump_is_reported_from_take_off_to_landing(TerraceWorld *w) {
    TerraceId floor = add(w, terrace_solid_new, RECT(0, 16, 320, 16));
    TerraceId player = add(w, terrace_actor_new, RECT(0, 0, 12, 16));
    OK(terrace_set_int(w, floor, TERRACE_KEY_TAG, 7));
    OK(terrace_drive(w, player, &(TerraceInput){0}, TICK, NULL));

    TerraceDrive tick = drive(w, player, 1, TERRACE_BUTTON_JUMP);
    EQUAL(tick.flags, TERRACE_DRIVE_JUMPED | TERRACE_DRIVE_LEFT_GROUND);
    CHECK(tick.moved.y < 0 && tick.velocity.x > 0 && tick.floor == 0);
    int32_t top = 0;
    while (!tick.floor) {
        tick = drive(w, player, 1, TERRACE_BUTTON_JUMP);
        if (position(w, player).y < top) top = position(w, player).y;
    }
    EQUAL(top, -54);
    EQUAL(tick.flags, TERRACE_DRIVE_LANDED | TERRACE_DRIVE_ON_GROUND);
    CHECK(tick.floor == floor && tick.floor_tag == 7 && tick.floor_normal.y == -1 && tick.landing_speed > 250);

    TerraceDriveState state;
    OK(terrace_drive_state(w, player, &state));
    EQUAL(state.flags, TERRACE_DRIVE_ON_GROUND | TERRACE_DRIVE_JUMP_HELD);
    state.flags = TERRACE_DRIVE_ON_GROUND;
    OK(terrace_set_drive_state(w, player, &state));
    CHECK(drive(w, player, 0, TERRACE_BUTTON_JUMP).flags & TERRACE_DRIVE_JUMPED);
}

static void bad_input_is_refused_by_name(TerraceWorld *w) {
    TerraceId solid = add(w, terrace_solid_new, RECT(0, 16, 320, 16));
    TerraceId player = add(w, terrace_actor_new, RECT(0, 0, 12, 16));
    TerraceInput idle = {0};
    size_t count;
    uint64_t before = checksum(w);
    REFUSED(terrace_drive(w, player, &(TerraceInput){.y = NAN}, TICK, NULL), TERRACE_INVALID_ARGUMENT, "input");
    REFUSED(terrace_drive(w, player, &(TerraceInput){.buttons = 2}, TICK, NULL), TERRACE_INVALID_ARGUMENT, "buttons");
    REFUSED(terrace_drive(w, player, &idle, 0, NULL), TERRACE_INVALID_ARGUMENT, "seconds");
    REFUSED(terrace_drive(w, solid, &idle, TICK, NULL), TERRACE_WRONG_KIND, "solid");
    REFUSED(terrace_set_drive_state(w, player, &(TerraceDriveState){.coyote_left = -1}), TERRACE_INVALID_ARGUMENT,
            "coyote_left");
    REFUSED(terrace_plan(w, player, RECT(0, 0, 1, 1), NAN, NULL, NULL, 0, &count), TERRACE_INVALID_ARGUMENT, "seconds");
    REFUSED(terrace_reachable(w, player, TICK, &(TerracePlanOptions){.avoid_count = 9}, NULL, 0, &count),
            TERRACE_LIMIT, "avoid_count");
    EQUAL(checksum(w), before);
}

static void a_plan_crosses_a_gap(TerraceWorld *w) {
    add(w, terrace_solid_new, RECT(0, 16, 64, 16));
    add(w, terrace_solid_new, RECT(112, -16, 64, 16));
    TerraceId enemy = add(w, terrace_actor_new, RECT(0, 0, 12, 16));
    TerraceBox goal = *RECT(160, -32, 16, 16), places[4];
    TerraceInput inputs[256];
    size_t count;
    REFUSED(terrace_plan(w, enemy, &goal, TICK, &(TerracePlanOptions){.budget = 1}, inputs, 256, &count),
            TERRACE_OVER_BUDGET, "budget");
    OK(terrace_reachable(w, enemy, TICK, NULL, places, 4, &count));
    EQUAL(count, 2);
    // The body stands for as long as one pixel of it is over the floor.
    SAME(places[0], RECT(112 - 11, -32, 64 + 22, 16));

    OK(terrace_plan(w, enemy, &goal, TICK, NULL, inputs, 256, &count));
    for (size_t i = 0; i < count; i++) OK(terrace_drive(w, enemy, &inputs[i], TICK, NULL));
    CHECK(position(w, enemy).x + 12 > 160 && position(w, enemy).y == -32);
    OK(terrace_plan(w, enemy, &goal, TICK, NULL, inputs, 256, &count));
    EQUAL(count, 1);
    SAME(inputs[0], &(TerraceInput){0});
    OK(terrace_plan(w, enemy, RECT(0, -500, 8, 8), TICK, NULL, inputs, 256, &count));
    EQUAL(count, 0);

    TerracePlanStep steps[256];
    TerracePlanOptions nearest = {.flags = TERRACE_PLAN_NEAREST};
    uint32_t arrives, next = 0, progress;
    OK(terrace_plan_steps(w, enemy, RECT(0, -500, 8, 8), TICK, &nearest, &arrives, steps, 256, &count));
    CHECK(count > 1 && !arrives);
    do OK(terrace_plan_follow(w, enemy, steps, count, &next, TICK, NULL, &progress));
    while (progress == TERRACE_PROGRESS_MOVING);
    CHECK(progress == TERRACE_PROGRESS_ARRIVED && next == count && position(w, enemy).x == 112 - 11);
}

int main(void) {
    RUN(a_jump_is_reported_from_take_off_to_landing, SIDE);
    RUN(bad_input_is_refused_by_name, SIDE);
    RUN(a_plan_crosses_a_gap, SIDE);
    return 0;
}
