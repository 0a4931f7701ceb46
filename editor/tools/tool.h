// Tools get rays and return data. A press may start a gesture, which turns each position of the pointer into command
// calls and an overlay. The toolbox runs those calls afresh on the level as it was at the press, so a gesture needs no
// undo code, previews for real, and echoes as script.
#pragma once

#include "document/editor.h"
#include "scene/overlay.h"

namespace corbel {

/// The pointer in either view, at one moment.
struct Pointer {
    PickRay pick;
    Vec2 pixel;
    bool shift = false;
    bool control = false;

    // The toolbox fills these in.
    Aim aim;              ///< Always on the committed world, never on a preview.
    bool dragged = false; ///< It has left the spot of the press, or the wheel has turned since.
    int wheel = 0;        ///< Steps since the press.
    /// The number that has been typed since the press, in a gesture that takes one.
    std::optional<double> typed;
};

/// What a whole drag so far amounts to.
struct Preview {
    std::vector<Call> calls;
    Overlay overlay;
    std::optional<Selection> selection;
};

/// One drag, from its press until it is committed or cancelled.
struct Gesture {
    QString title; ///< Of its undo step.
    QString hint;  ///< What the buttons and the wheel do meanwhile.
    std::function<Preview(const Pointer&)> plan;
    /// Gets the result of the last call, once that is committed.
    std::function<void(const Value&)> finish;
    /// Starts as soon as that is done, as the next segment of a path does. It gets the same result.
    std::function<std::optional<Gesture>(const Value&)> next;
    /// May take over a command, by its id, that would otherwise cancel the gesture.
    std::function<bool(const std::string&)> intercept;
    /// It goes on without the button until it has something to commit and there is a click.
    bool sticky = false;
    bool showsGuides = false;
    bool takesNumber = false;
    /// Its overlay means something only in the view that it runs in.
    bool marksOwnViewOnly = false;
};

/// A dot or a line that starts a gesture when it is pressed.
struct Grip {
    Vec3 point;
    Rgba colour;
    QString hint;
    std::function<Gesture(const Pointer&)> start;
    std::optional<Vec3> stem; ///< A line is drawn from here to the dot.
    /// If it has these points, the line through them is drawn and pressed in place of the dot.
    std::vector<Vec3> line;
};

struct Tool {
    std::string id;
    QString title;
    QString hint; ///< What the left button does.
    QString key;
    /// Each has a fallback, which is its first setting.
    std::vector<Field> options;
    std::function<std::optional<Gesture>(Editor&, const Arguments& settings, const Pointer&)> press;
    /// Shows what a press would do.
    std::function<void(const Editor&, const Arguments& settings, const Pointer&, Overlay&)> hover;
    /// A press on an object or on one of its grips drags that, and does not come to `press`.
    bool picksObjects = false;
    Arguments settings;
    /// For options that depend on the level. It takes the place of `options` whenever that has changed.
    std::function<std::vector<Field>(const World&)> optionsIn;
    /// With Shift or Ctrl held, a press comes to `press` even on an object.
    bool takesModifiedPresses = false;
    /// So does a press on masonry, or on the surface of an object that is not selected.
    bool placesOnObjects = false;
    /// The selected object's own grips show, though it picks no objects and has no gizmo.
    bool showsGrips = false;
    /// Grips of its own, besides those.
    std::function<void(std::vector<Grip>&, const Editor&, const PickRay& view)> addGrips;
    /// Whether an option has any effect under these settings. One that has none is not shown. Without this, all have.
    std::function<bool(const Arguments& settings, const std::string& option)> usesOption;
};

Tool selectTool();
Tool roomTool();
Tool corridorTool();
Tool paintTool();
Tool vertexTool();
Tool shapeTool();
Tool slabTool();
Tool wallTool();
Tool openingTool();
Tool roofTool();
Tool spiralTool();
Tool mouldingTool();
Tool solidTool();
Tool sectionTool();
Tool lightTool();
Tool waterTool();
Tool particlesTool();
Tool decalTool();
Tool soundTool();
Tool ladderTool();
Tool entityTool();
Tool doorTool();
Tool linkTool();
Tool curveTool();
Tool scatterTool(const Editor& editor);
Tool measureTool();

} // namespace corbel
