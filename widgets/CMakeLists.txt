breakerboard_layer(widgets)
target_link_libraries(breakerboard_widgets PUBLIC breakerboard::monitor Qt6::Widgets)
set_target_properties(breakerboard_widgets PROPERTIES AUTOMOC ON)
