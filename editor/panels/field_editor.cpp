#include "panels/field_editor.h"

#include "assets/materials.h"
#include "commands/script_text.h"
#include "core/text.h"
#include "views/icons.h"

#include <QCheckBox>
#include <QColorDialog>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QFileDialog>
#include <QHBoxLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QToolTip>
#include <QWheelEvent>

namespace corbel {

namespace {

/// Scrolling a form must not change the values that pass under the pointer.
template <typename Box>
class Unscrolled : public Box {
public:
    Unscrolled() { this->setFocusPolicy(Qt::StrongFocus); }

protected:
    void wheelEvent(QWheelEvent* event) override {
        if (this->hasFocus()) {
            Box::wheelEvent(event);
        } else {
            event->ignore();
        }
    }
};

/// Shows no needless zeros, and takes a point or a comma.
class NumberBox : public Unscrolled<QDoubleSpinBox> {
public:
    NumberBox() {
        setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed); // Or three in a row would not fit a dock.
        connect(lineEdit(), &QLineEdit::textEdited, this, [this] { typed = true; });
    }

    bool mixed = false;
    bool typed = false;
    double shown = 0;

    QSize sizeHint() const override { return {84, QDoubleSpinBox::sizeHint().height()}; }
    QSize minimumSizeHint() const override { return {48, QDoubleSpinBox::sizeHint().height()}; }

protected:
    QString textFromValue(double number) const override {
        if (mixed) {
            return QStringLiteral("—");
        }
        return QString::number(number, 'g', 10).replace('.', locale().decimalPoint());
    }
    QValidator::State validate(QString& text, int& position) const override {
        if (text == u'—' + suffix()) {
            return QValidator::Intermediate;
        }
        text.remove(u'—').replace(',', '.').replace('.', locale().decimalPoint());
        return QDoubleSpinBox::validate(text, position);
    }
};

/// It offers the names that a query gives.
class NameBox : public Unscrolled<QComboBox> {
public:
    NameBox(const Editor& editor, const char* query) : editor_(editor), query_(query) {}

    void showPopup() override {
        const QString chosen = currentText();
        clear();
        const Value names = editor_.run({query_}).value_or(List());
        for (const Value& name : names.list()) {
            addItem(name.text());
        }
        setCurrentIndex(findText(chosen));
        QComboBox::showPopup();
    }

private:
    const Editor& editor_;
    const char* query_;
};

/// Fills the colour dialog's first custom colours, unless the user has: from a candle's, by way of daylight, to the
/// moon's.
void offerLampColours() {
    const std::array colours{QColor(255, 150, 60),  QColor(255, 180, 105), QColor(255, 205, 150),
                             QColor(255, 228, 195), QColor(255, 246, 235), QColor(225, 235, 255),
                             QColor(195, 215, 255), QColor(160, 190, 255)};
    constexpr int rows = 2; // They are counted down the columns.
    for (int column = 0; column < std::ssize(colours); ++column) {
        if (QColorDialog::customColor(column * rows) == Qt::white) {
            QColorDialog::setCustomColor(column * rows, colours[column]);
        }
    }
}

/// Qt leaves the ending off a name that has a dot in it, or that a folder in the working directory has. The file would
/// then not be listed for opening. Under “All files” the name stays as it is.
QString withEnding(const QString& path, const QFileDialog& dialog, const Field& field) {
    const QStringList endings = field.ending.split(' ');
    const bool needsOne = field.type == FieldType::FileToSave && dialog.selectedNameFilter() == dialog.nameFilters()[0];
    if (!needsOne || endings.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive)) {
        return path;
    }
    return path + '.' + endings[0];
}

} // namespace

std::optional<QString> askForPath(QWidget* parent, const QString& title, const Field& field, const QString& from) {
    QFileDialog dialog(parent, title, from);
    if (field.type == FieldType::Folder) {
        dialog.setFileMode(QFileDialog::Directory);
        dialog.setOption(QFileDialog::ShowDirsOnly);
    } else {
        const QStringList endings = field.ending.split(' ');
        dialog.setNameFilters(
            {QStringLiteral("%1 (*.%2)").arg(field.title, endings.join(" *.")), Text::tr("All files (*)")});
        dialog.setDefaultSuffix(endings[0]);
        dialog.setOption(QFileDialog::DontConfirmOverwrite,
                         qobject_cast<FieldEditor*>(parent) != nullptr); // Its form asks.
        dialog.setAcceptMode(field.type == FieldType::FileToSave ? QFileDialog::AcceptSave : QFileDialog::AcceptOpen);
        dialog.setFileMode(field.type == FieldType::FileToSave ? QFileDialog::AnyFile : QFileDialog::ExistingFile);
    }
    while (dialog.exec() == QDialog::Accepted) {
        const QString chosen = dialog.selectedFiles().first();
        QString path = withEnding(chosen, dialog, field);
        if (path == chosen || !QFileInfo::exists(path)) {
            return path;
        }
        dialog.selectFile(path); // The user has not yet been asked about replacing that one.
    }
    return std::nullopt;
}

FieldEditor::FieldEditor(const Field& field, const Editor& editor, QWidget* parent) : QWidget(parent) {
    setObjectName(QString::fromStdString(field.name));
    setLayout(new QHBoxLayout);
    layout()->setContentsMargins({});
    layout()->setSpacing(3);
    switch (field.type) {
    case FieldType::Flag:
        addFlag();
        break;
    case FieldType::Integer:
    case FieldType::Number:
        addNumber(field, -1);
        break;
    case FieldType::Point:
        for (int axis = 0; axis < 3; ++axis) {
            addNumber(field, axis);
        }
        break;
    case FieldType::Choice:
        addChoice(field);
        break;
    case FieldType::Material:
        addName(field, editor);
        break;
    case FieldType::Sound:
        addName(field, editor);
        addTryButton(editor);
        break;
    case FieldType::Colour:
        addColour(field);
        break;
    case FieldType::FileToOpen:
    case FieldType::FileToSave:
    case FieldType::Folder:
        addText(field);
        addBrowseButton(field, editor);
        break;
    default:
        addText(field);
    }
    setFocusProxy(layout()->itemAt(0)->widget());
    for (int index = 0; index < layout()->count(); ++index) {
        QWidget* part = layout()->itemAt(index)->widget();
        if (field.type == FieldType::Point) {
            part->setAccessibleName(field.title + ' ' + "XYZ"[index]);
        } else {
            part->setAccessibleName(index == 0 ? field.title : part->toolTip());
        }
    }
}

void FieldEditor::setValue(const Value& value) {
    value_ = value;
    const QSignalBlocker blocker(this);
    for (const auto& show : showers_) {
        show();
    }
}

void FieldEditor::take(const Value& value, int axis) {
    if (!signalsBlocked() && value != value_) {
        value_ = value;
        Q_EMIT edited(value, axis);
    }
}

void FieldEditor::addNumber(const Field& field, int axis) {
    auto* box = new NumberBox;
    const bool whole = field.type == FieldType::Integer;
    const int decimals = field.min > 0 && field.min < 0.001 ? 6 : 3;
    box->setDecimals(whole ? 0 : decimals);
    box->setRange(field.min, field.max);
    box->setSingleStep(axis >= 0 ? 0.25 : field.step);
    box->setSuffix(field.unit.isEmpty() || field.unit == "°" ? field.unit : ' ' + field.unit);
    box->setKeyboardTracking(false);
    box->setButtonSymbols(axis >= 0 ? QAbstractSpinBox::NoButtons : QAbstractSpinBox::UpDownArrows);
    connect(box, &QDoubleSpinBox::valueChanged, this, [=, this](double number) {
        // Enter reports the value again, rounded, even if it was not touched.
        if (number == box->shown && !(box->mixed && box->typed)) {
            return;
        }
        box->shown = number;
        box->mixed = false;
        if (axis < 0) {
            take(whole ? Value(static_cast<int>(number)) : Value(number), axis);
            return;
        }
        Vec3 point = value_.is<Vec3>() ? value_.triple() : Vec3();
        point[axis] = number;
        take(point, axis);
    });
    showers_.emplace_back([=, this] {
        double number = 0;
        if (!value_.isNothing()) {
            number = axis >= 0 ? value_.triple()[axis] : value_.number();
        }
        const QSignalBlocker blocker(box);
        box->mixed = value_.isNothing() || std::isnan(number);
        box->setValue(box->mixed ? 0 : number);
        box->shown = box->value();
        box->typed = false;
    });
    layout()->addWidget(box);
}

void FieldEditor::addFlag() {
    auto* box = new QCheckBox;
    connect(box, &QCheckBox::clicked, this, [=, this] { take(box->checkState() != Qt::Unchecked); });
    showers_.emplace_back([=, this] {
        box->setTristate(value_.isNothing());
        if (value_.isNothing()) {
            box->setCheckState(Qt::PartiallyChecked);
        } else {
            box->setCheckState(value_.flag() ? Qt::Checked : Qt::Unchecked);
        }
    });
    layout()->addWidget(box);
}

void FieldEditor::addChoice(const Field& field) {
    auto* box = new Unscrolled<QComboBox>;
    box->setPlaceholderText(Text::tr("Mixed"));
    box->setMaxVisibleItems(24);
    if (std::ranges::any_of(field.choices, [](const QString& word) { return word.size() > 14; })) { // Users' names.
        box->setMinimumContentsLength(10);
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    }
    for (const QString& word : field.choices) {
        box->addItem(field.choiceTitles.value(box->count(), word), word);
    }
    connect(box, &QComboBox::activated, this, [=, this] { take(box->currentData().toString()); });
    showers_.emplace_back([=, this] { box->setCurrentIndex(value_.isNothing() ? -1 : box->findData(value_.text())); });
    layout()->addWidget(box);
}

void FieldEditor::addTryButton(const Editor& editor) {
    auto* button = new QPushButton(themedIcon("play"), {});
    button->setAutoDefault(false);
    button->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    button->setToolTip(Text::tr("Play it, or stop it"));

    connect(button, &QPushButton::clicked, this, [this, &editor] { editor.run({"sound try", {{"sound", value_}}}); });
    showers_.emplace_back([=, this] { button->setEnabled(value_.is<QString>() && !value_.text().isEmpty()); });
    layout()->addWidget(button);
}

void FieldEditor::addName(const Field& field, const Editor& editor) {
    const bool isSound = field.type == FieldType::Sound;
    const QString whenEmpty = isSound && field.name != "footsteps" ? Text::tr("None") : Text::tr("As it comes");
    const bool required = field.required;
    auto* box = new NameBox(editor, isSound ? "sound names" : "material list");
    box->setEditable(true);
    box->setInsertPolicy(QComboBox::NoInsert);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(10);
    const auto chosen = [=, this] {
        if (!box->currentText().isEmpty() || !required) {
            take(box->currentText());
        }
    };
    connect(box, &QComboBox::activated, this, chosen);
    connect(box->lineEdit(), &QLineEdit::editingFinished, this, chosen);
    showers_.emplace_back([=, this] {
        box->lineEdit()->setPlaceholderText(value_.isNothing() ? QStringLiteral("—") : whenEmpty);
        box->setEditText(value_.isNothing() ? QString() : value_.text());
    });
    layout()->addWidget(box);
}

void FieldEditor::addColour(const Field& field) {
    auto* button = new QPushButton;
    button->setAutoDefault(false);
    button->setIconSize({44, 14});
    connect(button, &QPushButton::clicked, this, [this, title = field.title] {
        offerLampColours();
        auto* dialog = new QColorDialog(value_.isNothing() ? Qt::white : displayColour(value_.triple()), this);
        dialog->setWindowTitle(title);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        connect(dialog, &QColorDialog::colorSelected, this, [this](const QColor& colour) {
            take(snapped(linearColour(colour)));
            setValue(value_);
        });
        dialog->open();
    });
    showers_.emplace_back([=, this] {
        QPixmap swatch(button->iconSize());
        swatch.fill(value_.isNothing() ? Qt::transparent : displayColour(value_.triple()));
        button->setIcon(value_.isNothing() ? QIcon() : swatch);
        button->setText(value_.isNothing() ? Text::tr("Mixed") : QString());
        button->setToolTip(toText(value_));
    });
    layout()->addWidget(button);
}

void FieldEditor::addBrowseButton(const Field& field, const Editor& editor) {
    auto* button = new QPushButton(themedIcon("open"), {});
    button->setAutoDefault(false);
    button->setToolTip(Text::tr("Browse…"));
    connect(button, &QPushButton::clicked, this, [this, field, &editor] {
        const QString now = value_.isNothing() ? QString() : value_.text();
        if (const std::optional<QString> path =
                askForPath(this, field.title, field, now.isEmpty() ? editor.document.folder() : now)) {
            take(*path);
            setValue(value_);
        }
    });
    layout()->addWidget(button);
    setMinimumWidth(380);
}

void FieldEditor::addText(const Field& field) {
    auto* line = new QLineEdit;
    connect(line, &QLineEdit::editingFinished, this, [=, this] {
        if (!line->isModified()) {
            return;
        }
        line->setModified(false);
        const Result<Value> value = readChecked(field, line->text());
        if (!value) {
            QToolTip::showText(line->mapToGlobal(line->rect().bottomLeft()),
                               "<p>" + value.error().message.toHtmlEscaped(), line);
            return;
        }
        take(*value);
    });
    showers_.emplace_back([=, this] {
        const QString text = toText(value_);
        if (value_.isNothing() && field.ending.isEmpty()) {
            line->setPlaceholderText(QStringLiteral("—"));
        } else {
            line->setPlaceholderText(field.type == FieldType::Pairs ? Text::tr("key value key value …") : QString());
        }
        line->setText(value_.is<Region>() ? text.mid(1, text.size() - 2) : text);
        if (!line->hasFocus() && field.type == FieldType::Text) { // A long name shows its start, and a path its end.
            line->setCursorPosition(0);
        }
    });
    layout()->addWidget(line);
}

} // namespace corbel

#include "moc_field_editor.cpp"
