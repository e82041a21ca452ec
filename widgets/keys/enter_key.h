#pragma once

class QObject;

namespace breakerboard {

/// For as long as `owner` lives, Enter presses the button that has the focus. Qt would pass it on to a dialog's
/// default button, even from Cancel, or do nothing. A choice in a form still leaves Enter to the form.
void pressButtonsOnEnter(QObject& owner);

} // namespace breakerboard
