//! Straight moves, surfaces, holding and the settings that go with them, mixed into a script.

use super::super::setting_table::SETTINGS;
use super::{Call, Key, Player, Script};
use fastrand::Rng;
use terrace::{Axis, Box3, Dir, Kind, LineOptions, MoveOptions, Surface, Vec3, View, setting};

/// It plays what it writes, so that it can put a box within a holder's reach.
struct Mixer {
    rng: Rng,
    player: Player,
    script: Script,
    /// How many bodies in a hundred get each setting.
    share: u32,
}

/// Some of the added calls do not suit their body or view, and are refused.
pub fn with_options(mut script: Script, seed: u64) -> Script {
    let (mut rng, calls) = (Rng::with_seed(seed), std::mem::take(&mut script.calls));
    let mut mixer = Mixer { share: [5, 20, 50][rng.usize(..3)], rng, player: Player::new(&script), script };
    for (key, call) in calls {
        mixer.rewrite(key, call);
        if mixer.rng.u32(..4) == 0 {
            mixer.add_call(key);
        }
    }
    if mixer.script.view != View::Layered && mixer.rng.u32(..6) == 0 {
        mixer.meet_a_slope();
    }
    mixer.script
}

impl Mixer {
    fn write(&mut self, key: Key, call: Call) {
        self.player.answer(key, &call);
        self.script.calls.push((key, call));
    }

    fn axes(&self) -> usize {
        if self.script.view == View::TopDown { 3 } else { 2 }
    }

    fn rewrite(&mut self, key: Key, call: Call) {
        let call = match (self.rng.u32(..16), call) {
            (0, Call::Move(amounts)) => Call::Line(amounts, LineOptions::default()),
            (1..=5, Call::Move(amounts)) => Call::Line(amounts, LineOptions::SLIDE),
            (6, Call::Move([x, y, z])) => Call::Line([x, x.copysign(y), z], LineOptions::SLIDE),
            (7, Call::Move(amounts)) => {
                let axis = Axis::ALL[self.rng.usize(..self.axes())];
                Call::MoveWith(amounts, MoveOptions::default().only(axis))
            }
            (8..=10, Call::Move(amounts)) => {
                for (velocity, amount) in (setting::VELOCITY_X.key()..).zip(amounts) {
                    self.write(key, Call::SetFloat(velocity, 4.0 * amount.clamp(-9.0, 9.0)));
                }
                Call::Step(0.25)
            }
            (0..=3, Call::MoveExact(pixels)) => {
                Call::Line(<[i32; 3]>::from(pixels).map(|whole| whole as f32), LineOptions::SLIDE)
            }
            (_, call) => call,
        };
        self.write(key, call.clone());
        if let Call::Add(kind, _) | Call::Define(kind, ..) = call {
            let options = &SETTINGS[setting::DOWN.key() as usize - 1..setting::DRIVEN.key() as usize];
            for row in options.iter().filter(|row| row.kinds.contains(&kind)) {
                if self.rng.u32(..100) < if kind == Kind::Sensor { 50 } else { self.share } {
                    let value = *self.rng.choice(row.samples).unwrap();
                    self.write(key, Call::set(row.key, value));
                }
            }
        }
    }

    /// Away from the rest, throws a body at a slope and drops it there, and then drops a ball on it.
    fn meet_a_slope(&mut self) {
        // A map's bodies take the keys after its own.
        let first = self.script.calls.iter().map(|&(key, _)| key).max().unwrap_or(0) + 100;
        let is_flipped = self.script.view == View::Side && self.rng.u32(..3) > 0;
        let up = if is_flipped { Dir::PosY } else { self.script.view.up() };
        let (rise, run) = (self.rng.i32(2..=3), self.rng.i32(1..=2));
        let place = |x: i32, height: i32| {
            let mut bounds = Box3::new(Vec3::new(5000 + x, 5000, 0), Vec3::new(4, 4, 4));
            bounds.min[up.axis()] += up.sign() * height;
            bounds
        };
        let amounts = |x: f32, height: f32| {
            let mut amounts = [x, 0.0, 0.0];
            amounts[up.axis() as usize] = up.sign() as f32 * height;
            amounts
        };
        for index in 0..12 {
            self.write(first + index as Key, Call::Add(Kind::Solid, place(index * run, index * rise)));
        }
        let (key, start) = (first + 12, place(-8, 5 * rise + 5));
        self.write(key, Call::Add(Kind::Actor, start));
        if is_flipped {
            self.write(key, Call::SetInt(setting::DOWN.key(), Dir::NegY as i64 + 1));
        }
        self.write(key, Call::SetInt(setting::CLIMB.key(), 3));
        self.write(key, Call::SetInt(setting::KEEP_SPEED.key(), 1));
        self.write(key, Call::Move(amounts(6.0 + 8.0 * run as f32, 1.0)));
        self.write(key, Call::SetFloat(setting::STEEPEST_FLOOR.key(), 0.8));
        self.write(key, Call::Move(amounts(0.0, -6.0)));
        self.write(key, Call::Teleport(place(3 * run, 40).min));
        self.write(key, Call::SetFloat(setting::STEEPEST_FLOOR.key(), 9.0));
        self.write(key, Call::SetFloat(setting::BOUNCE.key(), 0.5));
        self.write(key, Call::SetFloat(setting::GRAVITY.key(), 40.0));
        (0..6).for_each(|_| self.write(key, Call::Step(0.25)));
    }

    /// A call for the body that has just acted, if that is an actor or a pushable.
    fn add_call(&mut self, key: Key) {
        let world = &self.player.world;
        let is_movable = |&(_, id): &(Key, _)| matches!(world.kind(id), Ok(Kind::Actor | Kind::Pushable));
        let movables: Vec<_> = self.player.bodies().filter(is_movable).collect();
        let Some(&(_, id)) = movables.iter().find(|&&(other, _)| other == key) else { return };
        let (other, other_id) = movables[self.rng.usize(..movables.len())];
        let (own, size) = (world.bounds(id).unwrap(), world.bounds(other_id).unwrap().size);
        let (side, height) = (Dir::ALL[self.rng.usize(..2 * self.axes())], i32::from(self.axes() == 3));
        let offset = Vec3::new(self.rng.i32(-9..=9), self.rng.i32(-9..=9), self.rng.i32(0..=9) * height);
        let fractions = <[i32; 3]>::from(offset).map(|pixels| pixels as f32 / 20.0);
        // Flush against one side, and with their feet level.
        let mut beside = own.min;
        beside.y += if self.script.view == View::Side { own.size.y - size.y } else { 0 };
        beside[side.axis()] =
            if side.sign() > 0 { own.max()[side.axis()] } else { own.min[side.axis()] - size[side.axis()] };
        let mut push = Vec3::ZERO;
        push[side.axis()] = side.sign() * self.rng.i32(1..9);
        let call = match self.rng.u32(..40) {
            _ if world.carried(id).unwrap().is_some() && self.rng.bool() => Call::PutDown(offset + offset),
            0..=1 => Call::Carry(other, offset),
            2 => Call::PutDown(offset),
            3..=8 if other != key => {
                self.write(other, Call::Teleport(beside));
                self.write(key, Call::SetInt(setting::PUSH_STRENGTH.key(), 3));
                self.write(key, Call::Grip(other));
                Call::MoveExact(if self.rng.bool() { push } else { Vec3::ZERO - push })
            }
            9..=10 if [id, other_id].map(|id| world.kind(id)) == [Ok(Kind::Actor), Ok(Kind::Actor)] => {
                self.write(other, Call::Teleport(beside));
                self.write(other, Call::SetInt(setting::BLOCKS.key(), 1));
                Call::MoveExact(push)
            }
            11 => Call::Grip(other),
            12 => Call::Release,
            13..=14 => {
                let belt = fractions.map(|part| 40.0 * part);
                Call::SetSurface(
                    self.rng.u32(..3),
                    Surface::default().with_belt(belt).with_friction(self.rng.f32()),
                )
            }
            15 => Call::SetRemainder(fractions),
            16 => Call::SetLiftSpeed(fractions),
            17 => Call::Holder,
            18..=19 => {
                let is_passable = |&(other, id): &(Key, _)| {
                    other != key && !matches!(self.player.world.kind(id), Ok(Kind::Sensor | Kind::Stairs))
                };
                let others: Vec<_> = self.player.bodies().filter(is_passable).collect();
                let Some((other, _)) = self.rng.choice(others) else { return };
                Call::Except(other, self.rng.u32(..4) > 0)
            }
            20..=29 => Call::Normal(side),
            _ => Call::Footing,
        };
        self.write(key, call);
    }
}
