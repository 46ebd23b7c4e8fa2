//! Creating a body together with its settings and its host.

use super::bodies::KINDS;
use super::{TerraceSpace, calls};
use crate::convert::*;
use crate::failure::{Failure, Result};
use crate::fields::Fields;
use godot::prelude::*;
use terrace::{BodyDef, Kind, World};

fn to_definition(fields: &mut Fields) -> Result<BodyDef> {
    let bounds = to_box(fields.take("min")?, fields.take("size")?);
    let body = match choose("kind", fields.take("kind")?, 0, &KINDS[..6], "KIND_*")? {
        Kind::Actor => BodyDef::actor(bounds),
        Kind::Solid => BodyDef::solid(bounds),
        Kind::Pushable => BodyDef::pushable(bounds),
        Kind::Sensor => BodyDef::sensor(bounds),
        Kind::Grid => BodyDef::grid(bounds.min, bounds.size, to_vec(fields.take("cell_count")?)),
        _ => BodyDef::stairs(
            bounds,
            to_dir("up", fields.take("up")?)?,
            fields.take("lower")?,
            fields.take("upper")?,
        ),
    };
    let host = to_optional_id(fields.take("host")?);
    Ok(host.into_iter().fold(body, BodyDef::attached_to))
}

fn with_setting(body: BodyDef, (key, value): (Variant, Variant)) -> Result<BodyDef> {
    match (key.try_to(), value.get_type()) {
        (Ok(key), VariantType::BOOL) => Ok(body.with_int(key, value.booleanize().into())),
        (Ok(key), VariantType::INT) => Ok(body.with_int(key, value.to())),
        (Ok(key), VariantType::FLOAT) => Ok(body.with_float(key, value.to())),
        _ => Err(Failure::invalid(format!("settings: {key}: {value} is not a KEY_* with a number"))),
    }
}

fn add(world: &mut World, definition: &VarDictionary, settings: &VarDictionary) -> Result<i64> {
    let body = Fields::read("definition", definition, to_definition)?;
    let body = settings.iter_shared().try_fold(body, with_setting)?;
    Ok(from_id(world.add_body(&body)?))
}

calls! { |world|
    /// Adds a body that has its settings from the start, so that no sensor sees it without them. The definition has
    /// `kind`, `min` and `size`. A sensor's may have `host`; stairs have `up`, `lower` and `upper`; a grid has
    /// `cell_count`, and its box is its first cell. The settings are values by KEY_*. One bad value refuses the body.
    fn body_new(definition: VarDictionary, settings: VarDictionary) -> i64 = add(world, &definition, &settings)?;
}

#[godot_api(secondary)]
impl TerraceSpace {
    // A bad setting costs a node only that setting. Each is then tried in a copy of the world, to find out which.
    #[func(rename = _new_node_body)]
    fn new_node_body(&mut self, node: Gd<Node>, definition: VarDictionary, settings: VarDictionary) -> i64 {
        self.set_node(0, Some(node.clone()));
        let id = self.try_run(0, |world| {
            add(world, &definition, &settings).or_else(|_| {
                let (mut trial, mut good) = (world.clone(), VarDictionary::new());
                add(&mut trial, &definition, &good)?;
                for (key, value) in settings.iter_shared() {
                    match add(&mut trial, &definition, &vdict! { &key => &value }) {
                        Ok(_) => good.set(&key, &value),
                        Err(failure) => failure.report(Some(node.instance_id())),
                    }
                }
                add(world, &definition, &good)
            })
        });
        self.set_node(0, None);
        id.unwrap_or(0)
    }
}
