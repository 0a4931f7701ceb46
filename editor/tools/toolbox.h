// Takes the pointer from both views, and runs the current tool and its gestures.
#pragma once

#include "tools/wheel.h"

#include <QElapsedTimer>

namespace corbel {

class Toolbox {
public:
    /// Registers a command for each tool, and those that start or end a gesture.
    /// `more` are tools besides the built-in ones.
    explicit Toolbox(Editor& editor, const std::vector<Tool>& more = {});
    ~Toolbox() = default;
    Q_DISABLE_COPY_MOVE(Toolbox)

    const Tool& tool() const { return tools_[current_]; }
    bool inGesture() const { return gesture_.has_value(); }
    /// Whether the gesture goes on with no button held, and so may move from one view to the other.
    bool followsPointer() const { return gesture_ && gesture_->sticky; }

    void move(const Pointer& pointer);
    void leave();
    void press(const Pointer& pointer);
    /// For a view that has gestures of its own: drags a grip if there is one there, or else starts what `start` gives.
    void pressWith(const Pointer& pointer, const std::function<std::optional<Gesture>(const Pointer&)>& start);
    /// It comes in place of the second press.
    void doubleClick(const Pointer& pointer);
    void release(const Pointer& pointer);
    /// `notches` may be a fraction: small amounts add up to whole steps.
    void wheel(const Pointer& pointer, double notches);
    void setCornerKey(bool held);
    /// Whether a key with this text belongs to the number that the gesture takes. Enter is "\r" and Backspace "\b".
    bool takesKey(const QString& text) const;
    /// Enter finishes the gesture.
    void type(const QString& text);
    /// Takes back the gesture in progress.
    void cancel();

    /// Runs a command for the user. A gesture in progress either takes it over or is cancelled first.
    Result<Value> trigger(const Call& call);

    /// What the tool and the pointer add to a view. `view` is any ray of that view, and sizes the grips.
    Overlay overlay(const PickRay& view) const;
    /// Only the grips, and what a gesture shows.
    Overlay gripOverlay(const PickRay& view) const;
    /// What the buttons and the wheel would do now.
    QString hint() const;

private:
    void addCommands();
    void addToolCommand(std::size_t index);
    void addGhostCommands();
    void addGizmoCommands();
    const Arguments& selectSettings() const { return tools_.front().settings; }
    void refreshOptions();
    void track(const Pointer& pointer);
    bool pressDragsObject() const;
    /// Outside a gesture, the wheel changes what it points at.
    void editByWheel(const Pointer& pointer, int steps);
    void begin(Gesture gesture);
    void replan();
    void finish();
    /// After the world has changed under a pointer that has not moved.
    void aimAgain();
    std::vector<Grip> grips(const PickRay& view) const;
    void markGrips(Overlay& overlay, const PickRay& view) const;
    std::optional<Grip> gripUnderPointer() const;
    std::optional<int> controlPointUnderPointer() const;
    WheelMode wheelMode() const;

    Editor& editor_;
    QObject receiver_; ///< Its connections end with it.
    std::vector<Tool> tools_;
    std::size_t current_ = 0;
    std::optional<Pointer> pointer_;
    bool cornerKey_ = false;

    std::optional<Gesture> gesture_;
    std::optional<Transaction> transaction_;
    Vec2 pressPixel_;
    QString typed_;
    Preview preview_;
    Result<Value> result_; ///< Of the preview's calls.

    double spareNotches_ = 0;
    std::optional<Pointer> wheelPointer_; ///< Where the wheel was last turned, until the pointer leaves that spot.
    QElapsedTimer sinceWheel_;
    int burst_ = 0;
};

} // namespace corbel
