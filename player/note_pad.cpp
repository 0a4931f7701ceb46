#include "note_pad.h"

#include "core/text.h"
#include "game/runs/run_file.h"

#include <QKeyEvent>
#include <QPainter>

namespace corbel {

void NotePad::type(const QKeyEvent& event) {
    constexpr qsizetype longestNote = 400;
    if (event.key() == Qt::Key_Backspace) {
        text_.chop(!text_.isEmpty() && text_.back().isLowSurrogate() ? 2 : 1);
    } else if (!event.text().isEmpty() && event.text()[0].category() != QChar::Other_Control &&
               text_.size() < longestNote) {
        text_ += event.text();
    }
}

void NotePad::paint(QPainter& painter, const QSize& size) const {
    QRect panel(0, 0, std::min(size.width() - 20, 640), 190);
    panel.moveCenter({size.width() / 2, size.height() - panel.height() / 2 - 70});
    painter.fillRect(panel, QColor(22, 24, 29, 235));
    const QRect inner = panel.adjusted(18, 14, -18, -12);
    QFont font = painter.font();
    font.setPixelSize(16);
    painter.setFont(font);
    painter.setPen(QColor(255, 208, 96));
    painter.drawText(inner, Qt::AlignTop, Text::tr("A note on this place"));
    painter.setPen(Qt::white);
    painter.drawText(inner.adjusted(0, 30, 0, -20), Qt::AlignTop | Qt::TextWordWrap, text_ + u'▏');
    font.setPixelSize(13);
    painter.setFont(font);
    painter.setPen(QColor(160, 166, 176));
    painter.drawText(inner, Qt::AlignBottom, Text::tr("Enter: save it with a picture  ·  Esc: cancel"));
}

Result<> NotePad::save(const QString& runsFolder) const {
    constexpr int widest = 960;
    const QImage small = picture_.scaledToWidth(std::min(picture_.width(), widest), Qt::SmoothTransformation);
    return saveNote(text_.simplified(), camera_, small.convertToFormat(QImage::Format_RGB32), runsFolder);
}

} // namespace corbel
