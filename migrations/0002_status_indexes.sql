CREATE INDEX `contact_requests_by_buyer_and_status` ON `contact_requests` (`buyer_id`,`status`);--> statement-breakpoint
CREATE INDEX `conversations_by_buyer_and_status` ON `conversations` (`buyer_id`,`status`);--> statement-breakpoint
CREATE INDEX `conversations_by_seller_and_status` ON `conversations` (`seller_id`,`status`);--> statement-breakpoint
CREATE INDEX `conversation_outcomes_by_outcome` ON `conversation_outcomes` (`outcome`);