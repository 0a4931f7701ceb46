// A scrolling form of rows that edit the level. The Inspector is one, and so is most of the Lighting dock.
#pragma once

#include "panels/field_editor.h"
#include "panels/inspector_rows.h"
#include "views/workspace.h"

#include <QElapsedTimer>
#include <QScrollArea>

class QLabel;

namespace corbel {

class RowForm : public QScrollArea {
public:
    /// `sections` is asked again whenever the world or the selection has changed.
    RowForm(Workspace& workspace, std::function<std::vector<InspectorSection>()> sections);

    /// Call when something else that the rows show has changed.
    const std::function<void()> refreshSoon;

private:
    void refresh();
    void build(const std::vector<InspectorSection>& sections);
    void change(std::size_t index, const Value& value, int axis);

    Workspace& workspace_;
    std::function<std::vector<InspectorSection>()> sections_;
    std::vector<std::string> form_; ///< All that the widgets were built from.
    std::vector<InspectorRow> rows_;
    std::vector<FieldEditor*> editors_;
    std::vector<QLabel*> titles_;
    const FieldEditor* lastEdited_ = nullptr;
    QElapsedTimer sinceEdit_;
    int burst_ = 0;
};

} // namespace corbel
