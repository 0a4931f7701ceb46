// Drives the real window with mouse and key events, as a person would, and counts their gestures.
#pragma once

#include "shell/main_window.h"

#include <QTemporaryDir>
#include <QTest>

namespace corbel {

class Mapper {
public:
    /// Call from a test's initMain().
    static void prepare();
    /// With fresh settings, on a new level, at 1366 x 768. Most tests point into the 3D view, so they get the layout in
    /// which that is largest.
    explicit Mapper(const std::string& layout = "lighting");
    /// Also forgets the work that its scripts left unsaved.
    ~Mapper();
    Q_DISABLE_COPY_MOVE(Mapper)

    // Places in the window.
    QPoint inGrid(CellPos cell);
    /// In the grid view, in metres.
    QPoint inPlan(const Vec2& spot);
    QPoint inView(const Vec3& point);
    QPoint on(const QWidget* widget, std::optional<QPoint> local = {}) const;

    void hover(QPoint at);
    void click(QPoint at, Qt::MouseButton button = Qt::LeftButton, Qt::KeyboardModifiers modifiers = {});
    /// `midway` runs before the button is let go.
    void drag(QPoint from, QPoint to, const std::function<void()>& midway = {}, Qt::KeyboardModifiers modifiers = {},
              Qt::MouseButton button = Qt::LeftButton);
    /// Where the pointer is. Each notch is an event of its own, of `size` eighths of a degree.
    void wheel(int notches, Qt::KeyboardModifiers modifiers = {}, int size = 120);
    void key(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    void pickMaterial(const QString& name);
    /// From the drop-down list of the field with this name.
    void choose(const QString& field, const QString& word);
    /// Into the number field of the tool that has this name.
    void enter(const QString& field, double number);
    void pickFromMenu(const QString& menu, const QString& title);
    /// Has `answer` deal with the next modal dialog.
    void expectDialog(const std::function<void(QWidget*)>& answer);
    /// With Ctrl+S and the file dialog. Returns the path.
    QString save(const QString& name);

    /// Brings a dock up, and gives the first widget of that type in it.
    template <typename Widget>
    Widget* inPanel(const QString& dock, const QString& name = {}) {
        return showPanel(dock)->findChild<Widget*>(name);
    }
    /// For setting a scene and reading results, not for what a test is about.
    QString tcl(const QString& script);
    const World& world() const { return workspace.editor.world(); }
    /// Saves the window, or another, into the folder that CORBEL_PICTURES names, if it is set.
    /// The manual's pictures come from this.
    void picture(const QString& name, QWidget* other = nullptr);

    QTemporaryDir folder;
    const bool fresh = forgetSettings();
    Workspace workspace;
    MainWindow window{workspace};
    int gestures = 0;

private:
    static bool forgetSettings();
    QWidget* showPanel(const QString& dock);

    QPoint pointer_;
    Qt::MouseButtons buttons_;
};

/// Has the real player walk straight from the start to each point in turn, and fails the test where it does not arrive.
void verifyPlayerWalks(const QString& world, const std::vector<Vec3>& points);

} // namespace corbel
