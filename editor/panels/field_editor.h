// The widget for one Field. The Inspector, the tool options and command forms are all made of these.
#pragma once

#include "document/editor.h"

#include <QWidget>

namespace corbel {

/// The file dialog for a field that is a file or a folder. It starts at `from`.
std::optional<QString> askForPath(QWidget* parent, const QString& title, const Field& field, const QString& from);

class FieldEditor : public QWidget {
    Q_OBJECT

public:
    FieldEditor(const Field& field, const Editor& editor, QWidget* parent = nullptr);

    /// Nothing shows as "mixed". Does not emit edited().
    void setValue(const Value& value);
    const Value& value() const { return value_; }

Q_SIGNALS:
    /// `axis` is the one coordinate of a point that changed, or -1.
    void edited(const corbel::Value& value, int axis);

private:
    void take(const Value& value, int axis = -1);
    void addNumber(const Field& field, int axis);
    void addFlag();
    void addChoice(const Field& field);
    /// Of a material or a sound.
    void addName(const Field& field, const Editor& editor);
    void addTryButton(const Editor& editor);
    void addColour(const Field& field);
    void addText(const Field& field);
    void addBrowseButton(const Field& field, const Editor& editor);

    Value value_;
    std::vector<std::function<void()>> showers_; ///< Each shows value_ in one of the parts.
};

} // namespace corbel
