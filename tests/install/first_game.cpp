// Plays the game of docs/first-game.md. steps.cpp is that page's code, up to the window.
#include "steps.cpp"

#include <cassert>

static Vec3 hero(const Game &game) { return game.world.position(game.hero); }

template <class Done> static void hold(Game &game, float stick, bool jump, Done done) {
    int ticks = 0;
    do {
        tick(game, stick, jump);
        assert(++ticks < 600);
    } while (!done());
}

static void hold_for(Game &game, float stick, bool jump, int ticks) {
    while (ticks-- > 0) tick(game, stick, jump);
}

// From the start to the top of the wall, which is at y = 80.
static void climb(Game &game) {
    hold_for(game, 1, false, 90);
    assert(game.world.position(game.crate) == Vec3(112, 128) && hero(game) == Vec3(100, 128));
    hold_for(game, 1, true, 60);
    assert(hero(game) == Vec3(116, 112));
    hold_for(game, 0, false, 1);
    hold(game, 1, true, [&] { return hero(game).x >= 132; });
    hold_for(game, 0, false, 30);
    assert(hero(game).y == 64);
}

static void the_hero_takes_both_coins_and_wins() {
    Game game = load("level.tmx");
    climb(game);
    hold(game, 1, false, [&] { return hero(game).x >= 156; });
    hold(game, 0, false, [&] { return game.world.position(game.ferry).x == 180; });
    hold(game, 0, false, [&] { return game.world.position(game.ferry).x == 176; });
    hold(game, 1, false, [&] { return hero(game).x >= game.world.position(game.ferry).x + 6; });
    hold_for(game, 0, false, 10);
    const Vec3 aboard = hero(game) - game.world.position(game.ferry);
    hold(game, 0, false, [&] { return game.world.position(game.ferry).x == 304; });
    assert(hero(game) - game.world.position(game.ferry) == aboard && aboard.y == -16 && !game.won);
    hold(game, 1, false, [&] { return game.won; });
    assert(game.coins == 2 && game.deaths == 0);
}

static void the_wall_is_too_high_without_the_crate() {
    Game game = load("level.tmx");
    game.world.remove(game.crate);
    hold_for(game, 1, false, 60);
    hold_for(game, 1, true, 90);
    assert(hero(game) == Vec3(116, 128));
}

static void the_spikes_send_the_hero_back() {
    Game game = load("level.tmx");
    climb(game);
    hold(game, 0, false, [&] { return game.world.position(game.ferry).x == 280; });
    hold(game, 1, false, [&] { return game.deaths > 0; });
    hold_for(game, 0, false, 30);
    assert(game.deaths == 1 && hero(game) == Vec3(32, 128));
}

int main() {
    the_hero_takes_both_coins_and_wins();
    the_wall_is_too_high_without_the_crate();
    the_spikes_send_the_hero_back();
}
