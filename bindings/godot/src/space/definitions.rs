//! Creating a body together with its settings and its host.

use super::bodies::KINDS;
use super::{TerraceSpace, calls};
use crate::convert::*;
use crate::failure::{Failure, Result};
use godot::prelude::*;
use terrace::{BodyDef, Kind, World};

/// Takes an entry out of a definition. One that is left out is zero.
fn take<T: FromGodot + Default>(fields: &mut VarDictionary, name: &str) -> Result<T> {
    let Some(value) = fields.remove(name) else { return Ok(T::default()) };
    value.try_to().map_err(|_| Failure::invalid(format!("definition: \"{name}\" cannot be {value}")))
}

fn to_definition(definition: &VarDictionary) -> Result<BodyDef> {
    let fields = &mut definition.duplicate_shallow();
    let bounds = to_box(take(fields, "min")?, take(fields, "size")?);
    let body = match choose("kind", take(fields, "kind")?, 0, &KINDS[..6], "KIND_*")? {
        Kind::Actor => BodyDef::actor(bounds),
        Kind::Solid => BodyDef::solid(bounds),
        Kind::Pushable => BodyDef::pushable(bounds),
        Kind::Sensor => BodyDef::sensor(bounds),
        Kind::Grid => BodyDef::grid(bounds.min, bounds.size, to_vec(take(fields, "cell_count")?)),
        _ => BodyDef::stairs(
            bounds,
            to_dir("up", take(fields, "up")?)?,
            take(fields, "lower")?,
            take(fields, "upper")?,
        ),
    };
    let host = to_optional_id(take(fields, "host")?);
    if let Some(name) = fields.keys_shared().next() {
        return Err(Failure::invalid(format!("definition: this kind of body has no \"{name}\"")));
    }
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
    let body = settings.iter_shared().try_fold(to_definition(definition)?, with_setting)?;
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
