//! One call for a path, from the body's place to its list of points. It may take several searches.

use super::cache::{Graphs, Paths};
use super::edges::GraphBuilder;
use super::ends::{Goal, sole_point};
use super::lattice::{Cost, Lattice, PIXEL, Point, across, cost_of, length, pixels_of};
use super::request::Request;
use super::search::{Search, SearchBuffers};
use super::upkeep::GraphKey;
use super::walker::Walker;
use crate::error::Result;
use crate::geom::{Vec3, View, limits};
use crate::motion::Motion;
use crate::store::GoalZone;

pub(crate) struct Outcome {
    /// In pixels, if there is a path.
    pub cost: Option<f64>,
    /// Whether it goes all the way.
    pub arrives: bool,
}

pub(super) struct Trip<'a, 'b> {
    graphs: &'a mut Graphs,
    pub buffers: &'a mut SearchBuffers,
    pub walker: &'a mut Walker<'b>,
    pub request: &'a Request,
    /// The lattice of the corners of the cells.
    pub corners: Lattice,
    /// Where the body stands, or will once it has landed.
    pub start: Point,
}

impl Paths {
    /// Replaces the contents of `points` with a path.
    pub fn find(
        &mut self,
        motion: &mut Motion,
        request: &Request,
        points: &mut Vec<Vec3>,
    ) -> Result<Outcome> {
        let (corners, pricing) = request.ground(&motion.store)?;
        self.graphs.catch_up(&mut motion.store);
        points.clear();
        let found: Result<_> = Walker::with(motion, request.slot, &pricing, |walker| {
            let here = walker.position();
            let is_there = sole_point(&request.zone) == Some(here);
            let Some(start) = (if is_there { Some(here) } else { walker.starting_point() }) else {
                return Ok((None, false));
            };
            points.push(here.into());
            points.extend((start != here).then_some(Vec3::from(start)));
            let (graphs, buffers) = (&mut self.graphs, &mut self.buffers);
            let mut trip = Trip { graphs, buffers, walker, request, corners, start };
            Ok(match trip.path_to(request.zone, points)? {
                None if request.options.nearest => (trip.path_to_nearest(points)?, false),
                cost => (cost, cost.is_some()),
            })
        });
        if !matches!(found, Ok((Some(_), _))) {
            points.clear();
        }
        self.trim();
        found.map(|(cost, arrives)| Outcome { cost: cost.map(pixels_of), arrives })
    }
}

impl Walker<'_> {
    fn starting_point(&mut self) -> Option<Point> {
        let here = self.position();
        if self.store().view == View::TopDown {
            // A body in mid-jump is about to fall, whatever its `max_drop`.
            self.try_fall(here, limits::MOVE)
        } else {
            // Nothing falls by itself here, and half way through a step there may be no floor and no room below.
            self.try_fall(here, self.max_drop()).or(Some(here))
        }
    }
}

impl<'b> Trip<'_, 'b> {
    pub fn builder(&mut self, lattice: Lattice) -> GraphBuilder<'_, 'b> {
        self.graphs.builder(self.walker, GraphKey { grid: self.request.grid, lattice, has_actors: true })
    }

    /// Adds the path to a zone to `points`, which end with the start, and returns its cost.
    pub fn path_to(&mut self, zone: GoalZone, points: &mut Vec<Vec3>) -> Result<Option<Cost>> {
        if zone.has(self.start) {
            return Ok(Some(0));
        }
        let (first, is_straight) = (points.len() - 1, self.request.options.straight);
        let mut centred = None;
        if let Some((lattice, goal)) = self.shifted(&zone) {
            // Keeping to the middle of the cells is worth going in and out of their corners, but not a detour. It is
            // worth less where a chase may only happen to cross this lattice, or that would be late.
            let [x, y] = self.corners.offset(goal);
            let most = if is_straight { 0 } else { (2 * (x + y) + 1) as Cost * PIXEL };
            let mut found = self.search(lattice, Goal::new(&lattice, zone), points)?;
            // A body that only happens to be on a diagonal, and would leave it by a bend, is not walking it.
            let is_bend = |&point: &Vec3| lattice.offset(point.into()) != [0, 0];
            if points.get(first + 1).is_some_and(is_bend) {
                points.truncate(first + 1);
                found = None;
            }
            let is_centred = lattice.offset(self.start) == [0, 0] && x != 0 && y != 0;
            let worth = found.map_or(0, |cost| if is_centred { most } else { most.min(cost / 12) });
            let is_direct = |cost| cost <= cost_of(length(across(self.start, goal))) + worth;
            if !is_straight && !self.walker.is_priced() && found.is_some_and(is_direct) {
                return Ok(found);
            }
            centred = found.map(|cost| (lattice, cost, worth, points.split_off(first + 1)));
        }
        let mut cost = match self.search(self.corners, Goal::new(&self.corners, zone), points) {
            Err(_) if centred.is_some() => None,
            other => other?,
        };
        if is_straight && cost.is_some() {
            cost = Some(self.walker.straighten(points, first));
        }
        if let Some((lattice, own, worth, rest)) = centred
            && cost.is_none_or(|cost| own <= cost.saturating_add(worth))
        {
            points.truncate(first + 1);
            points.extend(rest);
            self.walker.lattice = Some(lattice);
            cost = Some(if is_straight { self.walker.straighten(points, first) } else { own });
        }
        Ok(cost)
    }

    pub fn search(&mut self, lattice: Lattice, goal: Goal, points: &mut Vec<Vec3>) -> Result<Option<Cost>> {
        if !goal.is_possible(self.walker) {
            self.buffers.pocket.clear();
            self.buffers.starts.clear();
            return Ok(None);
        }
        let key = GraphKey { grid: self.request.grid, lattice, has_actors: true };
        let builder = self.graphs.builder(self.walker, key);
        Search::new(builder, self.buffers, self.start, goal)
            .find(self.request.options.budget as usize, points)
    }

    /// The lattice through the goal, and the goal, if the body covers no more cells there than at a corner and is
    /// on a point or a step of that lattice. It keeps a body that is centred in its cell centred all the way.
    fn shifted(&self, zone: &GoalZone) -> Option<(Lattice, Point)> {
        let (goal, corners, body) = (sole_point(zone)?, &self.corners, self.walker.body().aabb);
        let offset = corners.offset(goal);
        // A body 10 px wide in cells of 16 px can be up to 6 px in, and still be in one cell.
        if offset == [0, 0] || (0..2).any(|a| offset[a] > (-body.size(a)).rem_euclid(corners.cell[a])) {
            return None;
        }
        let [x, y, z] = corners.origin;
        let lattice = Lattice { origin: [x + offset[0], y + offset[1], z], gaps: false, ..*corners };
        let ([x, y], [width, depth, _]) = (lattice.offset(self.start), lattice.cell);
        let is_on_diagonal = width != depth || (x - y).abs() <= 1 || (x + y - width).abs() <= 1;
        (x == 0 || y == 0 || (lattice.diagonals && is_on_diagonal)).then_some((lattice, goal))
    }
}
