//! Copying the accessibility tree into the page, where a canvas alone would say nothing.

use std::collections::HashMap;

use eframe::egui::Event;
use eframe::egui::accesskit::{
    Action, ActionRequest, Live, Node, NodeId, Role, Toggled, TreeId, TreeUpdate,
};
use js_sys::{Array, Object};
use wasm_bindgen::JsValue;

use crate::ui::host::page;

#[derive(Default)]
pub(super) struct Mirror {
    shown: Vec<Widget>,
}

#[derive(PartialEq)]
struct Widget {
    id: NodeId,
    /// Empty for plain text.
    role: &'static str,
    name: String,
    value: Option<String>,
    /// Of a slider.
    limits: [Option<f64>; 2],
    on: Option<bool>,
    disabled: bool,
    live: bool,
    focused: bool,
    /// Left, top, width and height, in CSS pixels.
    place: [f64; 4],
}

impl Mirror {
    pub(super) fn show(&mut self, tree: &TreeUpdate, zoom: f32) {
        let nodes: HashMap<_, _> = tree.nodes.iter().map(|(id, node)| (*id, node)).collect();
        let mut widgets = Vec::new();
        let mut waiting = Vec::from_iter(tree.tree.as_ref().map(|tree| tree.root));
        while let Some(id) = waiting.pop() {
            if let Some(node) = nodes.get(&id) {
                widgets.extend(Widget::of(id, node, id == tree.focus, zoom.into()));
                waiting.extend(node.children().iter().rev());
            }
        }
        if widgets != self.shown {
            page::mirror(&widgets.iter().map(Widget::to_js).collect::<Array>());
            self.shown = widgets;
        }
    }
}

impl Widget {
    fn of(id: NodeId, node: &Node, focused: bool, zoom: f64) -> Option<Self> {
        let role = match node.role() {
            Role::Label => "",
            Role::Button => "button",
            Role::RadioButton => "radio",
            Role::Tab => "tab",
            Role::Switch => "switch",
            Role::Slider => "slider",
            Role::TextInput => "textbox",
            Role::Image => "img",
            _ => return None,
        };
        let (name, value) =
            if role.is_empty() { (node.value()?, None) } else { (node.label()?, node.value()) };
        let bounds = node.bounds()?;
        Some(Self {
            id,
            role,
            name: name.to_owned(),
            value: node.numeric_value().map(|n| (n as i64).to_string()).or(value.map(Into::into)),
            limits: [node.min_numeric_value(), node.max_numeric_value()],
            on: node.toggled().map(|toggled| toggled == Toggled::True),
            disabled: node.is_disabled(),
            live: node.live().is_some_and(|live| live != Live::Off),
            focused,
            place: [bounds.x0, bounds.y0, bounds.width(), bounds.height()].map(|n| n * zoom),
        })
    }

    fn to_js(&self) -> JsValue {
        let fields: [(&str, JsValue); 11] = [
            ("id", self.id.0.to_string().into()),
            ("role", self.role.into()),
            ("name", self.name.as_str().into()),
            ("value", self.value.as_deref().into()),
            ("least", self.limits[0].into()),
            ("most", self.limits[1].into()),
            ("on", self.on.into()),
            ("disabled", self.disabled.into()),
            ("live", self.live.into()),
            ("focused", self.focused.into()),
            ("place", self.place.into_iter().map(JsValue::from).collect::<Array>().into()),
        ];
        let entries: Array =
            fields.iter().map(|(key, value)| Array::of2(&JsValue::from(*key), value)).collect();
        Object::from_entries(&entries).unwrap_or_default().into()
    }
}

/// A screen reader's click on the widget with this id.
pub(super) fn activation(id: &str) -> Option<Event> {
    Some(Event::AccessKitActionRequest(ActionRequest {
        action: Action::Click,
        target_tree: TreeId::ROOT,
        target_node: NodeId(id.parse().ok()?),
        data: None,
    }))
}
