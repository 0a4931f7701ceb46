// A message box that keeps nothing waiting.
#include "shell/dialogs/dialogs.h"

namespace corbel {

void showMessage(QWidget& window, QMessageBox::Icon icon, const QString& title, const QString& text) {
    auto* box = new QMessageBox(icon, title, text, QMessageBox::Ok, &window);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

} // namespace corbel
