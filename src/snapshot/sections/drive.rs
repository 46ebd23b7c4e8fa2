//! `DRIV`: what the character controller remembers, for each actor of which it remembers anything.

use super::{Draft, Reader, Section, Writer};
use crate::error::{Result, fail};
use crate::geom::{Dir, limits};
use crate::store::{DriveState, Id, Kind, Store};

pub(super) const SECTION: Section = Section { tag: b"DRIV", required_from: None, write, read };

fn write(out: &mut Writer, store: &Store) {
    let states = || {
        let all = store.ids.iter().map(|id| (id, &store.rare(id.slot()).drive));
        all.filter(|(_, state)| **state != DriveState::default())
    };
    if states().next().is_some() {
        out.list(states, |out, (id, state)| write_state(out, id, *state));
    }
}

fn write_state(out: &mut Writer, id: Id, mut state: DriveState) {
    out.id(id);
    out.put(&[state.on_ground, state.on_ladder, state.jump_held, state.jumping].map(u8::from));
    out.u8(Dir::code(state.wall) as u8);
    [state.floor_tag, state.extra_jumps_used, state.crouched_by].into_iter().for_each(|value| out.u32(value));
    state.timers_mut().into_iter().for_each(|(_, left)| out.u32(left.to_bits()));
}

fn read(input: &mut Reader, Draft { store, .. }: &mut Draft) -> Result<()> {
    for (id, state) in input.list("controllers", limits::BODIES, read_state)? {
        if !store.ids.contains(id) || store.hot(id.slot()).kind != Kind::Actor {
            fail!(BadSnapshot, "it has a controller for {id}, which is no actor");
        }
        store.tune_rare(id.slot(), |rare| rare.drive = state);
    }
    Ok(())
}

fn read_state(input: &mut Reader) -> Result<(Id, DriveState)> {
    let (id, mut state) = (input.id()?, DriveState::default());
    for flag in [&mut state.on_ground, &mut state.on_ladder, &mut state.jump_held, &mut state.jumping] {
        *flag = input.choice("controller's flag", &[false, true])?;
    }
    state.wall = input.choice("controller's wall", &[0, 1, 2, 3, 4].map(Dir::from_code))?;
    (state.floor_tag, state.extra_jumps_used, state.crouched_by) = (input.u32()?, input.u32()?, input.u32()?);
    for (_, left) in state.timers_mut() {
        *left = f32::from_bits(input.u32()?);
    }
    Ok((id, state.checked()?))
}
