//! Tiled's objects and their templates.

use super::node::Node;
use super::tiled::{Reader, expect_kind};
use crate::error::{Result, fail};
use crate::map::context::{Context, quoted};
use crate::map::model::{Form, Gid, Object, PlacedTile, Tilesets};
use std::rc::Rc;

impl Reader<'_> {
    pub fn objects(&mut self, group: &Node, tilesets: &Tilesets) -> Result<Vec<Object>> {
        let read = |node: &Node| {
            self.object(node, tilesets).within(|| match node.get("id").spelling() {
                Some(id) => format!("object {}", quoted(&id)),
                None => format!("object {}", quoted(node.text("name"))),
            })
        };
        group.all(&["objects", "object"]).map(read).collect()
    }

    fn object(&mut self, node: &Node, tilesets: &Tilesets) -> Result<Object> {
        self.budget.hold(2 * size_of::<Object>())?;
        let mut object = match node.text("template") {
            "" => Object::default(),
            reference => self.instance(reference, tilesets)?,
        };
        self.add_marks(node, &["type", "class"], &mut object.marks)?;
        object.id = if node.has("id") { node.id("id")? } else { 0 };
        object.marks.id = if object.id == 0 { String::new() } else { object.id.to_string() };
        object.position = node.pair_or(["x", "y"], [0.0; 2])?;
        // Tiled takes a size with no area to mean the template's.
        let size = node.pair_or(["width", "height"], object.size)?;
        if node.text("template").is_empty() || !size.contains(&0.0) || object.size.contains(&0.0) {
            object.size = size;
        }
        object.rotation = node.number_or("rotation", object.rotation)?;
        if let Some(form) = self.form(node)? {
            object.form = form;
        }
        if node.has("gid") {
            let gid = Gid(node.id("gid")?);
            object.tile = (gid.number() != 0).then(|| tilesets.find(gid));
        }
        Ok(object)
    }

    fn instance(&mut self, reference: &str, tilesets: &Tilesets) -> Result<Object> {
        let template = self.template(reference)?;
        self.budget.work(tilesets.sets.len())?;
        // A template numbers its tile by its own list of tilesets, and rules by the map's.
        let tile = template.tile.clone().map(|tile| {
            let listed = tilesets.sets.iter().find(|(_, set)| Rc::ptr_eq(set, &tile.tileset));
            PlacedTile { number: listed.and_then(|(first, _)| first.checked_add(tile.id)), ..tile }
        });
        Ok(Object {
            marks: template.marks.copy(self.budget)?,
            form: template.form.clone(),
            tile,
            ..*template
        })
    }

    fn template(&mut self, reference: &str) -> Result<Rc<Object>> {
        let name = self.files.resolve(reference)?;
        if let Some(known) = self.templates.get(&name) {
            return Ok(known.clone());
        }
        let template = Rc::new(self.files.open(&name, |root| {
            expect_kind(root, "template", "object")?;
            if !root.has("object") {
                fail!(BadMap, "the template holds no object");
            }
            let tilesets = self.tileset_list(root)?;
            self.object(root.get("object"), &tilesets)
        })?);
        self.templates.insert(name, template.clone());
        Ok(template)
    }

    fn form(&self, node: &Node) -> Result<Option<Form>> {
        let is = |key| !matches!(node.get(key), Node::Null | Node::Bool(false));
        Ok(Some(
            match ["polygon", "polyline", "ellipse", "capsule", "point", "text"]
                .into_iter()
                .find(|&key| is(key))
            {
                Some("polygon") => Form::Polygon(self.points(node.get("polygon"))?),
                Some("polyline") => Form::Polyline(self.points(node.get("polyline"))?),
                Some("ellipse") => Form::Ellipse,
                Some("capsule") => Form::Capsule,
                Some(_) => Form::Note,
                None => return Ok(None),
            },
        ))
    }

    fn points(&self, node: &Node) -> Result<Rc<[[f64; 2]]>> {
        if let Node::List(points) = node {
            return points
                .iter()
                .map(|point| Ok([point.get("x").as_number("x")?, point.get("y").as_number("y")?]))
                .collect();
        }
        let point = |pair: &str| {
            self.budget.hold(64)?;
            let (x, y) = pair.split_once(',').unwrap_or((pair, ""));
            let [x, y] = [x, y].map(|number| Node::Text(number.into()).as_number("points"));
            Ok([x?, y?])
        };
        node.text("points").split_whitespace().map(point).collect()
    }
}
