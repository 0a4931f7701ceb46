// The few pieces that most panels are built from.
#pragma once

#include <QBoxLayout>
#include <QLabel>

#include <functional>

class QAbstractItemView;
class QLineEdit;
class QListView;
class QListWidget;
class QListWidgetItem;

namespace corbel {

/// A column of a row of controls, if there are any, over the main widget, which also takes the panel's focus.
void layOutPanel(QWidget* panel, const QWidgetList& controls, QWidget* main);
QLineEdit* searchBox();
/// Never takes its text for markup.
QLabel* plainLabel(const QString& text = {});
/// Lays a list out as pictures over their names. The tiles are as wide as those need, within reason.
void showAsTiles(QListView* list);
/// For text that tells of an error. It can be read in either theme.
inline const QColor errorColour(230, 80, 70);
/// Says what to do next, in the middle of a list, whenever that is empty.
void showWhenEmpty(QAbstractItemView* view, const QString& text);

/// Unlike isVisible(), it knows that a dock behind another tab is not.
bool canBeSeen(const QWidget& widget);

/// Gives a function that starts `work` on each item from the first, one at a time between events. It is for slow work,
/// such as drawing their pictures.
std::function<void()> itemByItem(QListWidget* list, std::function<void(QListWidgetItem&)> work);

/// Gives a function that asks for `refresh` to be run soon, once for however many calls, and not until `panel` can be
/// seen. A drag changes the world many times a frame, and a hidden panel should cost nothing.
std::function<void()> lazily(QWidget* panel, std::function<void()> refresh);

} // namespace corbel
